//! Trains the network. `docs/nardy.md` has the recipe.

use std::{
    error::Error,
    fs::{self, File},
    io::{self, BufRead, BufReader, BufWriter, ErrorKind, Write},
    path::{Path, PathBuf},
    time::Instant,
};

use clap::{Parser, Subcommand};
use evaluator::{Labelled, Trainer};

const ROUNDS_BETWEEN_SAVES: u64 = 100;

/// Every stage goes on from the folder's checkpoint, if there is one.
#[derive(Parser)]
struct Arguments {
    /// Where `checkpoint.bin` and `weights.bin` are kept
    folder: PathBuf,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[command(subcommand)]
    stage: Stage,
}

#[derive(Subcommand)]
enum Stage {
    /// Learns by self-play until GAMES have been played in all
    Play { games: u64, rate: f32 },
    /// Prints positions to label from GAMES of self-play, a turn a line
    Positions { games: u64 },
    /// Learns from a labelled file until ROUNDS have been made in all
    Learn {
        labels: PathBuf,
        rounds: u64,
        rate: f32,
    },
}

fn main() -> Result<(), Box<dyn Error>> {
    let Arguments {
        folder,
        seed,
        stage,
    } = Arguments::parse();
    fs::create_dir_all(&folder)?;
    let trainer = match fs::read(folder.join("checkpoint.bin")) {
        Err(error) if error.kind() == ErrorKind::NotFound => Trainer::new(seed),
        saved => Trainer::resume(seed, &saved?)
            .ok_or("checkpoint.bin is damaged, or is for another network")?,
    };
    match stage {
        Stage::Play { games, rate } => train(&folder, trainer, (Trainer::games, games), |it| {
            it.round(rate)
        })?,
        Stage::Positions { games } => {
            let mut out = BufWriter::new(io::stdout().lock());
            for rivals in trainer.candidates(games) {
                writeln!(
                    out,
                    "{}",
                    rivals
                        .iter()
                        .map(nardy::Position::id)
                        .collect::<Vec<_>>()
                        .join(" ")
                )?;
            }
        }
        Stage::Learn {
            labels,
            rounds,
            rate,
        } => {
            let mut labelled = Labelled::default();
            for (line, number) in BufReader::new(File::open(labels)?).lines().zip(1..) {
                labelled
                    .add(&line?)
                    .ok_or_else(|| format!("line {number} of the labels is damaged"))?;
            }
            train(&folder, trainer, (Trainer::lessons, rounds), |it| {
                it.lesson(&labelled, rate)
            })?;
        }
    }
    Ok(())
}

fn train(
    folder: &Path,
    mut trainer: Trainer,
    (done, goal): (fn(&Trainer) -> u64, u64),
    round: impl Fn(&mut Trainer) -> f32,
) -> io::Result<()> {
    let began = Instant::now();
    while done(&trainer) < goal {
        let rounds = (0..ROUNDS_BETWEEN_SAVES)
            .map_while(|_| (done(&trainer) < goal).then(|| round(&mut trainer)));
        let error = rounds.last().unwrap_or_default();
        fs::write(folder.join("unfinished"), trainer.checkpoint())?;
        fs::rename(folder.join("unfinished"), folder.join("checkpoint.bin"))?;
        fs::write(folder.join("weights.bin"), trainer.finished_weights())?;
        eprintln!(
            "{} of {goal}, {:.0?}, error {error:.4}",
            done(&trainer),
            began.elapsed()
        );
    }
    Ok(())
}
