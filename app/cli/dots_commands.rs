use std::{
    num::NonZero,
    sync::Mutex,
    thread,
    time::{Duration, Instant},
};

use clap::{Args, Subcommand, builder::TypedValueParser};
use dots::{Board, Bot, Budget, Level, Position, Progress, Shortage, Solver, Unsolved};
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
    #[arg(long, value_name = "SECONDS", default_value = "900", value_parser = seconds)]
    time: Duration,
    /// The most memory for the table of solved positions
    #[arg(long, value_name = "MB", default_value = "900")]
    memory: NonZero<usize>,
    /// [default: one for each core]
    #[arg(long, value_parser = clap::value_parser!(u8).range(1..))]
    threads: Option<u8>,
}

pub(crate) fn level_parser() -> impl TypedValueParser<Value = Level> {
    clap::builder::PossibleValuesParser::new(Level::ALL.map(Level::name))
        .try_map(|name| serde_json::from_value::<Level>(name.into()))
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text
        .parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero())
        .ok_or("expected a number of seconds above 0")
}

impl DotsCommand {
    pub(crate) fn run(self) -> Outcome {
        match self {
            Self::Solve { options, case } => case.answer(" ", |line| solve(line, &options)),
            Self::Hint { level, seed, case } => case.answer(" ", |line| {
                Ok(json!({ "move": Bot::new(level, seed).choose(&line.parse::<Board>()?.position) }))
            }),
        }
    }
}

fn solve(line: &str, options: &SolveOptions) -> Answer {
    let (position, began) = (line.parse::<Board>()?.position, Instant::now());
    let next_report = Mutex::new(BETWEEN_REPORTS);
    let watcher = |Progress { nodes, bounds }: Progress| {
        let spent = began.elapsed();
        if let Some(mut next) = next_report.try_lock().ok().filter(|next| spent >= **next) {
            // Reports thin out, so that a long solve leaves a short log.
            *next = spent + BETWEEN_REPORTS.max(spent / 10);
            let (seconds, millions) = (spent.as_secs(), nodes / 1_000_000);
            eprintln!(
                "{seconds} s, {millions} million nodes: the value is from {} to {}",
                bounds.lower, bounds.upper
            );
        }
        spent < options.time
    };
    let threads = options.threads.map_or_else(
        || thread::available_parallelism().map_or(1, NonZero::get),
        usize::from,
    );
    let mut solver = Solver::watched(
        Budget {
            nodes: u64::MAX,
            megabytes: options.memory.get(),
            threads,
        },
        &watcher,
    );
    Ok(solution(&mut solver, &position, options.all).unwrap_or_else(|unsolved @ Unsolved { shortage, bounds }| {
        let flag = if shortage == Shortage::Time { "--time" } else { "--memory" };
        json!({ "error": format!("{unsolved}; raise {flag}"), "lower": bounds.lower, "upper": bounds.upper })
    }))
}

fn solution(solver: &mut Solver, position: &Position, all: bool) -> Result<Value, Unsolved> {
    let value = solver.value(position)?;
    if all {
        let best = solver.best_lines(position, value)?;
        return Ok(json!({ "value": value, "move": best.first(), "best": best }));
    }
    Ok(
        json!({ "value": value, "move": solver.best_line(position, value, &position.undrawn().collect::<Vec<_>>())? }),
    )
}
