use exercises::{Feedback, Key, Kind, Question, Unclear, Verdict};
use proptest::{prelude::*, test_runner::RngSeed};

#[track_caller]
fn assert_verdicts(kind: Kind, expected: &str, right: &[&str], wrong: &[&str], unclear: &[&str]) {
    let key = Key::new(kind, expected).unwrap();
    for typed in right {
        assert_eq!(key.grade(typed).verdict, Verdict::Right, "{typed}");
    }
    for typed in wrong {
        assert_eq!(key.grade(typed).verdict, Verdict::Wrong, "{typed}");
    }
    for typed in unclear {
        assert!(
            matches!(key.grade(typed).verdict, Verdict::Unclear(_)),
            "{typed}"
        );
    }
}

#[test]
fn a_count() {
    assert_verdicts(
        Kind::Integer,
        "21",
        &[
            "\u{feff} 21\u{a0}",
            "ОТВЕТ : 21 бросок.",
            "двадцать одна клетка",
            "15+6=21",
            "21,00",
            "21 исход из 36",
            "+21",
        ],
        &["12", "−21", "21,5", "двадцать"],
        &[
            "",
            "2 1",
            "15+6",
            "21/36",
            "21 %",
            "2l",
            "один двадцать",
            "21 кошка",
            "1234567890",
        ],
    );
}

#[test]
fn ahead_is_minus() {
    assert_verdicts(
        Kind::Signed,
        "-12",
        &[
            "— 12",
            "минус двенадцать",
            "Я впереди на 12 шагов",
            "на 12 опережаем",
        ],
        &["12", "мы отстаём на 12", "поровну"],
        &[
            "впереди на −12",
            "впереди",
            "12 из 36",
            "чёрные впереди на 12",
        ],
    );
}

#[test]
fn a_probability_is_exact_or_properly_rounded() {
    assert_verdicts(
        Kind::Probability,
        "17/36",
        &[
            "17\\36",
            "34 : 72",
            "17 из 36",
            "¹⁷⁄₃₆",
            ",47",
            "0.472",
            "0,47(2)",
            "≈ 47 процентов",
            "47,2%",
        ],
        &["1/2", "0,48", "0,470", "0,(47)", "36/17", "0,47 %"],
        &["0,5", "47", "19 к 17", "17/0", "17/", "¹⁷/36"],
    );
    assert_verdicts(
        Kind::Probability,
        "1",
        &["1", "100 %", "0,(9)"],
        &["0,99"],
        &["1,01"],
    );
    assert_verdicts(
        Kind::Probability,
        "199/200",
        &["1,00", "0,995"],
        &["0,99"],
        &["1"],
    );
}

#[test]
fn a_mixed_number_is_not_glued_together() {
    assert_verdicts(
        Kind::Decimal,
        "7/2",
        &[
            "3½",
            "3 1/2",
            "3¹/₂ броска",
            "три целых 1/2",
            "3 и 1/2",
            "3,50",
            "3,4(9)",
        ],
        &["31/2", "3"],
        &["4", "3, 5", "350 %", "3+1/2"],
    );
}

#[test]
fn odds_are_a_ratio_against() {
    assert_verdicts(
        Kind::Odds,
        "17:1",
        &["17 к 1", "34:2", "17к1", "семнадцать против 1"],
        &["18 к 1"],
        &["17", "1/18"],
    );
    assert_eq!(
        Key::new(Kind::Odds, "17:1")
            .unwrap()
            .grade("1 к 17")
            .verdict,
        Verdict::Reversed
    );
}

#[test]
fn a_move_is_judged_by_its_result() {
    assert_verdicts(
        Kind::Move,
        "start 42 8/4 6/4",
        &["6-4 и 8-4", "8 → 4; 6 → 4"],
        &["13/7"],
        &["8/4", "4/8 4/6"],
    );
}

#[test]
fn an_overlong_answer_is_refused_unread() {
    let verdict = Key::new(Kind::Integer, "1")
        .unwrap()
        .grade(&format!("{}1", " ".repeat(200)))
        .verdict;
    assert_eq!(verdict, Verdict::Unclear(Unclear::TooLong));
}

#[test]
fn a_foreseen_mistake_is_explained_in_any_spelling() {
    let question = Question {
        kind: Kind::Probability,
        answer: "11/36".into(),
        mistakes: vec![("12/36".into(), "twice".into())],
        hint: String::new(),
        solution: String::new(),
    };
    assert_eq!(
        question.respond("33 %"),
        (Feedback::Wrong(Some("twice".into())), "33\u{a0}%".into())
    );
    assert_eq!(question.respond("1/6").0, Feedback::Wrong(None));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn an_answer_means_what_it_was_read_as(
        typed in "([0-9]{1,10}|[-+ /:,.()%=⅙¹₆]|из|на|шага|сто|впереди|целых|\\PC){0,6}",
        kind in prop::sample::select(vec![Kind::Integer, Kind::Signed, Kind::Probability, Kind::Decimal]),
    ) {
        let key = Key::new(kind, "1").unwrap();
        let graded = key.grade(&typed);
        if !graded.read_as.is_empty() {
            prop_assert_eq!(key.grade(&graded.read_as), graded);
        }
    }
}
