//! What becomes of the text, the board and the answer that a teacher types.

use drafts::{Draft, Field, OwnTask};
use exercises::{Kind, Task, Verdict};
use serde_json::{Value, json};

fn own(mut fields: Value) -> OwnTask {
    if fields["text"].is_null() {
        fields["text"] = json!("Условие");
    }
    OwnTask::from_json(&fields.to_string()).unwrap()
}

fn task(fields: Value) -> Task {
    own(fields).task().unwrap()
}

fn faulty_field(fields: Value) -> Field {
    own(fields).task().unwrap_err().field
}

/// With no messages loaded, a fault's words are its message's id.
fn fault(fields: Value) -> String {
    own(fields).task().unwrap_err().words
}

fn markup(text: &str) -> String {
    let task = task(json!({"text": text, "answer": "1"}));
    task.prompt.text.words().replace('\u{a0}', " ")
}

fn cell_count(text: &str) -> usize {
    markup(text).matches(r#"role="cell""#).count()
}

fn choice(options: &[&str]) -> Value {
    let mut options: Vec<Value> = options.iter().map(|text| json!({"text": text})).collect();
    options[0]["is_right"] = json!(true);
    json!({"kind": "choice", "options": options})
}

fn option_words(options: &[&str]) -> Vec<String> {
    let options = task(choice(options)).prompt.options;
    options.into_iter().map(|option| option.value).collect()
}

fn is_right(task: &Task, typed: &str) -> bool {
    task.respond(typed).verdict == Verdict::Right
}

#[test]
fn what_looks_like_markup_or_money_stays_as_typed() {
    for text in [
        "5*3*2 и a_1_2",
        "[сайт](https://example.org) # 1",
        "100$ и 200$",
        "100$ + 200$ = 300$",
        "100 $ = 9000 $",
        "от $5 до $10",
        "$5, а у Пети 7$",
    ] {
        assert_eq!(markup(text), text);
    }
    assert_eq!(markup("<b>a</b> &lt;"), "&lt;b&gt;a&lt;/b&gt; &amp;lt;");
}

#[test]
fn a_formula_is_found_however_it_is_marked() {
    for text in [
        "$x$",
        "$ x^2 $",
        r"\(x\)",
        "$$x\n+1$$",
        r"\[x\]",
        "5$ и $x$",
    ] {
        assert_eq!(markup(text).matches("<math").count(), 1, "{text}");
    }
}

#[test]
fn a_per_cent_sign_and_a_decimal_comma_mean_what_they_say() {
    assert_eq!(markup("$25% + 0,5$"), markup(r"$25\% + 0{,}5$"));
}

#[test]
fn no_formula_makes_a_tag_or_a_link() {
    for latex in [
        r"\text{<img src=x>}",
        r"\operatorname{<img src=x>}",
        r"\mathrm{<img src=x>}",
        r"\href{https://example.org}{x}",
        r"\eqref{x}",
        "<img src=x>",
    ] {
        let preview = own(json!({"text": format!("${latex}$")})).preview();
        let markup = preview.task.prompt.text.words();
        assert!(
            !markup.contains("<img") && !markup.contains("<a "),
            "{markup}"
        );
    }
}

#[test]
fn macros_lengths_and_deep_formulas_are_refused() {
    let of = |latex: &str| fault(json!({"text": format!("${latex}$"), "answer": "1"}));
    assert_eq!(of(r"\def\a{\a\a}\a"), "own-unknown-command");
    assert_eq!(of(r"\hspace{9999em}"), "own-unknown-command");
    assert_eq!(of(&r"\bar".repeat(41)), "own-large-formula");
    assert_eq!(of(&"x".repeat(401)), "own-large-formula");
}

#[test]
fn the_deepest_formulas_allowed_fit_a_threads_stack() {
    let braces = format!("{}x{}", "x^{".repeat(32), "}".repeat(32));
    for command in [r"\sqrt", r"\bar", r"\mathrm"] {
        let latex = format!("{} {braces}", command.repeat(38));
        assert!(markup(&format!("${latex}$")).contains("<math"));
    }
    let carets = format!("${}x$", "x^".repeat(199));
    assert_eq!(faulty_field(json!({"text": carets})), Field::Text);
}

#[test]
fn lines_and_paragraphs_are_kept() {
    let shown = markup("\nа)\r\nб)\n\n\nв)\n");
    assert_eq!(shown, r#"а)<br>б)<span class="own-gap"> </span>в)"#);
}

#[test]
fn a_table_is_typed_with_bars_or_pasted_with_tabs() {
    for text in [
        "x | 1 | 2\np | $|a|$ | 0,5",
        "x|1|2\np|3",
        "| x | 1 | 2 |\n|---|---|---|\n| p | 3 | 4 |",
        "Дано:\n\tА\tБ\nшт.\t3\t\nНайдите.",
    ] {
        assert_eq!(cell_count(text), 6, "{text}");
    }
}

#[test]
fn conditions_moduli_and_pasted_lists_are_no_tables() {
    for text in [
        "P(A|B) = 0,3\nP(B | A) = 0,5",
        "|x| = 3\n|x| + |y|",
        "1.\tраз\n2.\tдва",
        "\tАбзац\n\tАбзац",
    ] {
        assert_eq!(cell_count(text), 0, "{text}");
    }
}

#[test]
fn a_table_past_its_limit_is_a_fault() {
    let text = "1|2\n".repeat(31);
    assert_eq!(fault(json!({"text": text})), "own-large-table");
}

#[test]
fn a_board_is_read_from_the_sites_own_links() {
    let prompt = |board: &str| task(json!({"board": board, "answer": "1"})).prompt;
    for link in [
        "http://a.test/igra/tochki#board=1x1&seats=human,hard&seed=7&moves=0.3",
        "http://a.test/igra/tochki/analiz#1x1%3A1001.",
    ] {
        assert_eq!(prompt(link).dots().unwrap().board, "1x1:1001");
    }
    let scene = prompt("http://a.test/laboratoriya#4HPwATDgc/ABMA&black").nardy();
    assert!(scene.unwrap().black_on_roll);
    assert_eq!(faulty_field(json!({"board": "шахматы"})), Field::Board);
}

#[test]
fn a_key_is_read_as_people_type_it() {
    for (key, right, wrong) in [
        ("0,1", "2/20", "0,2"),
        ("1/10", "0.1", "10"),
        ("25 %", "25", "0,25"),
        ("25%", "25 %", "26 %"),
        ("−3", "-3", "3"),
        ("-2 1/3", "−7/3", "-5/3"),
        ("10 000", "10000", "10"),
        (r"$\frac{1}{6}$", "0,17", "0,16"),
        (r"$2\frac{1}{2}$", "2,5", "10,5"),
    ] {
        let task = task(json!({"answer": key}));
        assert!(is_right(&task, right), "{key}");
        assert!(!is_right(&task, wrong), "{key}");
    }
}

#[test]
fn the_equal_forms_named_are_those_that_count() {
    let forms = |fields: Value| own(fields).preview().equal_forms;
    assert_eq!(forms(json!({"answer": "0,1"})), ["1/10", "2/20"]);
    assert_eq!(forms(json!({"answer": "1/6"})), ["2/12", "0,17"]);
    assert!(forms(json!({"answer": "0,125", "is_exam_form": true})).is_empty());
}

#[test]
fn a_key_that_cannot_be_graded_gets_its_cause() {
    for (key, cause) in [
        ("", "own-no-answer"),
        ("орёл", "own-not-a-number"),
        ("1/0", "own-zero-denominator"),
        ("0,(3)", "own-periodic"),
        ("0,1234567890123456", "own-many-digits"),
    ] {
        assert_eq!(fault(json!({"answer": key})), cause);
    }
    let in_exam = json!({"answer": "1/3", "is_exam_form": true});
    assert_eq!(fault(in_exam), "own-exam-needs-decimal");
}

#[test]
fn a_mistake_that_would_be_counted_right_is_refused() {
    for wrong in ["2/12", "0,17"] {
        let mistakes = json!([{}, {"answer": wrong, "why": "Нет."}]);
        let fields = json!({"answer": "1/6", "mistakes": mistakes});
        assert_eq!(faulty_field(fields), Field::Mistake(1));
    }
}

#[test]
fn a_mistake_is_explained_in_plain_text() {
    book::built_in_messages();
    let mistakes = json!([{"answer": "1/20", "why": r"<b> & $\frac{1}{20}$"}]);
    let task = task(json!({"answer": "0,1", "mistakes": mistakes}));
    let slip = task.respond("0,05").slip.unwrap();
    assert_eq!(slip.why.words(), "<b> & 1/20");
}

#[test]
fn the_same_wrong_answer_in_two_tasks_is_two_mistakes() {
    let name = |text: &str| {
        let mistakes = json!([{"answer": "2", "why": "Нет."}]);
        let mut task = task(json!({"text": text, "answer": "1", "mistakes": mistakes}));
        task.solution.slips.remove(0).name
    };
    assert_ne!(name("Первая"), name("Вторая"));
}

#[test]
fn options_keep_their_order_and_only_the_marked_one_is_right() {
    assert_eq!(option_words(&["я", "", "б", "а"]), ["я", "б", "а"]);
    let task = task(choice(&["я", "б"]));
    assert!(is_right(&task, "я") && !is_right(&task, "б"));
}

#[test]
fn a_formula_in_an_option_is_written_on_one_line() {
    let typed = [
        r"$\frac{n+1}{2}$",
        r"$x_1^2 < \sqrt{0,5}$",
        r"$A \cup \overline{B}$",
    ];
    let shown = ["(n + 1)/2", "x₁² < √0,5", "A ∪ B\u{305}"];
    assert_eq!(option_words(&typed), shown);
}

#[test]
fn an_option_is_not_taken_for_a_backgammon_point() {
    book::built_in_messages();
    let task = task(choice(&["coffee bar", "чай"]));
    assert_eq!(task.shown_answer(), "coffee bar");
    assert!(is_right(&task, "coffee bar"));
}

#[test]
fn a_choice_needs_two_different_options_and_a_right_one() {
    assert_eq!(fault(choice(&["да", " "])), "own-few-options");
    assert_eq!(fault(choice(&["", "да", "нет"])), "own-no-right-option");
    assert_eq!(faulty_field(choice(&["да", "Да."])), Field::Option(1));
}

#[test]
fn a_written_answer_needs_no_key() {
    let task = task(json!({"kind": "written", "solution": "Так."}));
    assert_eq!(task.prompt.kind, Kind::Written);
    assert_eq!(task.solution.worked[0].words(), "Так.");
}

#[test]
fn an_unfinished_task_is_kept_and_its_fault_has_its_number() {
    book::built_in_messages();
    let mut json: Value = serde_json::from_str(&Draft::default().to_json()).unwrap();
    json["tasks"] = json!([
        {"points": 1, "own": {"text": "Сколько?", "answer": "1"}},
        {"points": 1, "own": {"text": "Сколько?"}},
    ]);
    let faults = Draft::from_json(&json.to_string()).unwrap().faults();
    let words: Vec<String> = faults.iter().map(|fault| fault.words()).collect();
    assert_eq!(words, ["Задача 2: запишите ответ."]);
}
