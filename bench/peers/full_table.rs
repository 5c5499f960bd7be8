//! A deliberately plain exact solver for Dots and Boxes and for Strings and Coins.
//! It fills a table over every subset of the undrawn edges and knows only the rules.
//!
//!     rustc -O full_table.rs && echo 2x2 | ./full_table --all
//!
//! The protocol is that of `tochki dots solve`. `--all` also gives `"moves"`: every legal
//! move with its value. Memory is 2^n bytes for n undrawn edges.

use std::io::BufRead;

const MAX_UNDRAWN: usize = 31;

/// An undrawn edge: its move number and the box on either side (`None`: the ground).
struct Edge {
    index: usize,
    sides: [Option<usize>; 2],
}

fn parse_coins(list: &str) -> Result<Vec<Edge>, String> {
    let end = |text: &str| match text {
        "g" => Ok(None),
        _ => text.parse().map(Some).map_err(|_| "a string ends at a coin number or g"),
    };
    let mut edges = Vec::new();
    for (index, pair) in list.split(',').enumerate() {
        let (a, b) = pair.split_once('-').ok_or("a string is written A-B")?;
        let sides = [end(a)?, end(b)?];
        if sides[0] == sides[1] {
            return Err("a string needs two different ends".into());
        }
        edges.push(Edge { index, sides });
    }
    Ok(edges)
}

fn parse_grid(text: &str) -> Result<Vec<Edge>, String> {
    let (size, start) = text.split_once(':').map_or((text, None), |(s, b)| (s, Some(b)));
    let (rows, cols) = size.split_once('x').ok_or("a size is written RxC")?;
    let side = |s: &str| s.parse().ok().filter(|n| (1..=99).contains(n)).ok_or("a side is 1 to 99");
    let (rows, cols): (usize, usize) = (side(rows)?, side(cols)?);

    // Every edge in the order of BITS, as [above, below] or as [left, right].
    let mut all = Vec::new();
    for r in 0..=rows {
        for c in 0..cols {
            all.push([(r > 0).then(|| (r - 1) * cols + c), (r < rows).then(|| r * cols + c)]);
        }
    }
    let horizontals = all.len();
    for r in 0..rows {
        for c in 0..=cols {
            all.push([(c > 0).then(|| r * cols + c - 1), (c < cols).then(|| r * cols + c)]);
        }
    }

    let drawn = |i: usize| match start {
        None => Ok(false),
        Some("swedish") => Ok(all[i].contains(&None)),
        Some("icelandic") if i < horizontals => Ok(all[i][1].is_none()), // the bottom side
        Some("icelandic") => Ok(all[i][0].is_none()),                    // the left side
        Some(bits) if bits.len() == all.len() && b"01".contains(&bits.as_bytes()[i]) => {
            Ok(bits.as_bytes()[i] == b'1')
        }
        Some(_) => Err(format!("expected swedish, icelandic or {} bits", all.len())),
    };
    let mut edges = Vec::new();
    for (index, &sides) in all.iter().enumerate() {
        if !drawn(index)? {
            edges.push(Edge { index, sides });
        }
    }
    Ok(edges)
}

/// The value of each move, for the side that makes it.
fn solve(edges: &[Edge]) -> Vec<i8> {
    let n = edges.len();
    // walls[e][k]: the undrawn edges of the box on side k of edge e. The ground has a
    // wall of its own that nobody can draw, so it is never completed.
    const GROUND: usize = 1 << MAX_UNDRAWN;
    let walls_of = |side: Option<usize>| match side {
        None => GROUND,
        Some(_) => (0..n).filter(|&e| edges[e].sides.contains(&side)).map(|e| 1 << e).sum(),
    };
    let walls: Vec<[usize; 2]> = edges.iter().map(|edge| edge.sides.map(walls_of)).collect();

    // table[set]: the value for the side to move when just `set` is undrawn.
    let play = |table: &[i8], set: usize, e: usize| {
        let rest = set ^ (1 << e);
        let done = walls[e].map(|w| (w & (rest | GROUND) == 0) as i8);
        match done[0] + done[1] {
            0 => -table[rest],            // the turn passes
            boxes => boxes + table[rest], // we score and move again
        }
    };
    let mut table = vec![0i8; 1 << n];
    for set in 1..table.len() {
        let (mut best, mut untried) = (i8::MIN, set);
        while untried != 0 {
            best = best.max(play(&table, set, untried.trailing_zeros() as usize));
            untried &= untried - 1;
        }
        table[set] = best;
    }
    (0..n).map(|e| play(&table, table.len() - 1, e)).collect()
}

fn answer(line: &str, all: bool) -> Result<String, String> {
    let edges = line.strip_prefix("coins:").map_or_else(|| parse_grid(line), parse_coins)?;
    if edges.len() > MAX_UNDRAWN {
        return Err(format!("more than {MAX_UNDRAWN} undrawn edges"));
    }
    let moves: Vec<[i32; 2]> =
        edges.iter().zip(solve(&edges)).map(|(e, v)| [e.index as i32, v.into()]).collect();
    let value = moves.iter().map(|m| m[1]).max().unwrap_or(0);
    let best: Vec<i32> = moves.iter().filter(|m| m[1] == value).map(|m| m[0]).collect();
    let first = best.first().map_or("null".into(), i32::to_string);
    let more = if all { format!(r#","best":{best:?},"moves":{moves:?}"#) } else { String::new() };
    Ok(format!(r#"{{"value":{value},"move":{first}{}}}"#, more.replace(' ', "")))
}

fn main() {
    let (flags, cases): (Vec<_>, Vec<_>) = std::env::args().skip(1).partition(|a| a == "--all");
    let mut failed = false;
    let mut reply = |line: &str| match answer(line.trim(), !flags.is_empty()) {
        Ok(json) => println!("{json}"),
        Err(cause) => {
            failed = true;
            println!(r#"{{"error":"{cause}"}}"#);
        }
    };
    if cases.is_empty() {
        for line in std::io::stdin().lock().split(b'\n').map_while(Result::ok) {
            reply(&String::from_utf8_lossy(&line));
        }
    }
    for case in &cases {
        reply(case);
    }
    std::process::exit(failed as i32);
}
