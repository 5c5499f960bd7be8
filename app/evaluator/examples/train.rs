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
use nardy::Position;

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
    let trainer = load(&folder, seed)?;
    match stage {
        Stage::Play { games, rate } => {
            let round = |trainer: &mut Trainer| trainer.round(rate);
            train(&folder, trainer, Trainer::games, games, round)?;
        }
        Stage::Positions { games } => print_candidates(&trainer, games)?,
        Stage::Learn {
            labels,
            rounds,
            rate,
        } => {
            let labelled = read_labels(&labels)?;
            let round = |trainer: &mut Trainer| trainer.lesson(&labelled, rate);
            train(&folder, trainer, Trainer::lessons, rounds, round)?;
        }
    }
    Ok(())
}

fn load(folder: &Path, seed: u64) -> Result<Trainer, Box<dyn Error>> {
    let checkpoint = match fs::read(folder.join("checkpoint.bin")) {
        Ok(checkpoint) => checkpoint,
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Trainer::new(seed)),
        Err(error) => return Err(error.into()),
    };
    match Trainer::resume(seed, &checkpoint) {
        Some(trainer) => Ok(trainer),
        None => Err("checkpoint.bin is damaged, or is for another network".into()),
    }
}

fn save(folder: &Path, trainer: &Trainer) -> io::Result<()> {
    // A run that is stopped while it writes must not spoil the last checkpoint.
    let unfinished = folder.join("unfinished");
    fs::write(&unfinished, trainer.checkpoint())?;
    fs::rename(&unfinished, folder.join("checkpoint.bin"))?;
    fs::write(folder.join("weights.bin"), trainer.finished_weights())
}

fn print_candidates(trainer: &Trainer, games: u64) -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    for rivals in trainer.candidates(games) {
        let ids: Vec<String> = rivals.iter().map(Position::id).collect();
        writeln!(out, "{}", ids.join(" "))?;
    }
    Ok(())
}

fn read_labels(path: &Path) -> Result<Labelled, Box<dyn Error>> {
    let mut labelled = Labelled::default();
    let file = BufReader::new(File::open(path)?);
    for (index, line) in file.lines().enumerate() {
        if labelled.add(&line?).is_none() {
            return Err(format!("line {} of the labels is damaged", index + 1).into());
        }
    }
    Ok(labelled)
}

/// Makes rounds until `progress` reaches `goal`, and saves now and then.
fn train(
    folder: &Path,
    mut trainer: Trainer,
    progress: fn(&Trainer) -> u64,
    goal: u64,
    round: impl Fn(&mut Trainer) -> f32,
) -> io::Result<()> {
    let began = Instant::now();
    let mut rounds: u64 = 0;
    while progress(&trainer) < goal {
        let error = round(&mut trainer);
        rounds += 1;
        let done = progress(&trainer);
        if done >= goal || rounds.is_multiple_of(ROUNDS_BETWEEN_SAVES) {
            save(folder, &trainer)?;
            eprintln!(
                "{done} of {goal}, {:.0?}, error {error:.4}",
                began.elapsed()
            );
        }
    }
    Ok(())
}
