//! `tochki dots`.

use std::{
    num::NonZero,
    sync::Mutex,
    thread,
    time::{Duration, Instant},
};

use clap::{
    Args, Subcommand,
    builder::{PossibleValuesParser, TypedValueParser},
};
use dots::{Board, Bot, Bounds, Budget, Level, Position, Progress, Shortage, Solver, Unsolved};
use serde_json::{Value, json};

use crate::{
    Outcome,
    lines::{Answer, Case},
};

const BETWEEN_REPORTS: Duration = Duration::from_secs(2);

#[derive(Subcommand)]
pub(crate) enum DotsCommand {
    /// The exact value and a best move: POSITION, as in `3x3`, `4x4:swedish` or `coins:0-1,1-g`
    Solve {
        #[command(flatten)]
        options: SolveOptions,
        #[command(flatten)]
        case: Case,
    },
    /// A bot's move: POSITION
    Hint {
        #[arg(long, default_value = "hard", value_parser = level_parser())]
        level: Level,
        /// The same seed gives the same move
        #[arg(long, default_value_t = 0)]
        seed: u64,
        #[command(flatten)]
        case: Case,
    },
}

#[derive(Args)]
pub(crate) struct SolveOptions {
    /// Also list every best move
    #[arg(long)]
    all: bool,
    /// The time for one position
    #[arg(long, value_name = "SECONDS", default_value = "900", value_parser = parse_seconds)]
    time: Duration,
    /// The most memory for the table of solved positions
    #[arg(long, value_name = "MB", default_value = "900")]
    memory: NonZero<usize>,
    /// [default: one for each core]
    #[arg(long, value_parser = clap::value_parser!(u8).range(1..))]
    threads: Option<u8>,
}

impl SolveOptions {
    fn budget(&self) -> Budget {
        let threads = match self.threads {
            Some(threads) => usize::from(threads),
            None => thread::available_parallelism().map_or(1, NonZero::get),
        };
        Budget {
            nodes: u64::MAX,
            megabytes: self.memory.get(),
            threads,
        }
    }
}

fn level_parser() -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new(Level::ALL.map(Level::name))
        .try_map(|name| serde_json::from_value::<Level>(name.into()))
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    if let Ok(seconds) = text.parse::<f64>()
        && let Ok(time) = Duration::try_from_secs_f64(seconds)
        && !time.is_zero()
    {
        return Ok(time);
    }
    Err("expected a number of seconds above 0")
}

impl DotsCommand {
    pub(crate) fn run(self) -> Outcome {
        match self {
            Self::Solve { options, case } => case.answer(" ", |line| solve(line, &options)),
            Self::Hint { level, seed, case } => case.answer(" ", |line| hint(line, level, seed)),
        }
    }
}

fn hint(line: &str, level: Level, seed: u64) -> Answer {
    let board: Board = line.parse()?;
    let chosen = Bot::new(level, seed).choose(&board.position);
    Ok(json!({ "move": chosen }))
}

fn solve(line: &str, options: &SolveOptions) -> Answer {
    let board: Board = line.parse()?;
    let began = Instant::now();
    let next_report = Mutex::new(BETWEEN_REPORTS);
    let watcher = |progress: Progress| {
        let spent = began.elapsed();
        report_if_due(progress, spent, &next_report);
        spent < options.time
    };
    let mut solver = Solver::watched(options.budget(), &watcher);
    let solution = if options.all {
        with_every_best_move(&mut solver, &board.position)
    } else {
        with_one_best_move(&mut solver, &board.position)
    };
    Ok(solution.unwrap_or_else(describe_unsolved))
}

fn report_if_due(progress: Progress, spent: Duration, next_report: &Mutex<Duration>) {
    // No thread of the search waits for another's report.
    let Ok(mut next_report) = next_report.try_lock() else {
        return;
    };
    if spent < *next_report {
        return;
    }
    // Reports thin out, so that a long solve leaves a short log.
    *next_report = spent + BETWEEN_REPORTS.max(spent / 10);
    let seconds = spent.as_secs();
    let millions = progress.nodes / 1_000_000;
    let Bounds { lower, upper } = progress.bounds;
    eprintln!("{seconds} s, {millions} million nodes: the value is from {lower} to {upper}");
}

fn with_one_best_move(solver: &mut Solver, position: &Position) -> Result<Value, Unsolved> {
    let value = solver.value(position)?;
    let lines: Vec<usize> = position.undrawn().collect();
    let best = solver.best_line(position, value, &lines)?;
    Ok(json!({ "value": value, "move": best }))
}

fn with_every_best_move(solver: &mut Solver, position: &Position) -> Result<Value, Unsolved> {
    let value = solver.value(position)?;
    let best = solver.best_lines(position, value)?;
    Ok(json!({ "value": value, "move": best.first(), "best": best }))
}

fn describe_unsolved(unsolved: Unsolved) -> Value {
    let flag = match unsolved.shortage {
        Shortage::Time => "--time",
        Shortage::Memory => "--memory",
    };
    json!({
        "error": format!("{unsolved}; raise {flag}"),
        "lower": unsolved.bounds.lower,
        "upper": unsolved.bounds.upper,
    })
}
