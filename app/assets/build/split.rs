//! Cuts the islands' module into a small main one and packs of the rest.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt::Write,
    fs,
    path::{Path, PathBuf},
};

use wasm_encoder::{
    CustomSection, Module,
    reencode::{self, Reencode},
};
use wasm_split_cli_support::{Options, transform};
use wasmparser::{CustomSectionReader, Parser};

use crate::{
    Fallible,
    packs::{self, Pack, Piece},
};

/// The main module imports its loaders from this script.
const ISLAND_LIST: &str = "./island-list.js";
/// A pack is a module with no code, and with a custom section of this name for each piece.
const PIECE_SECTION: &str = "piece";

/// Writes the packs and the list of islands into `out`, and returns the main module's path.
pub(crate) fn split(wasm: &[u8], scratch: &Path, out: &Path) -> Fallible<PathBuf> {
    let main = scratch.join("main.wasm");
    let mut options = Options::new(wasm);
    options.output_dir = scratch;
    options.main_out_path = &main;
    options.link_name = ISLAND_LIST;
    let pieces_of_island = BTreeMap::from_iter(transform(options)?.prefetch_map);

    let mut users_of_piece: BTreeMap<&str, BTreeSet<&str>> = BTreeMap::new();
    for (island, pieces) in &pieces_of_island {
        for piece in pieces {
            users_of_piece.entry(piece).or_default().insert(island);
        }
    }
    let mut pieces = Vec::new();
    for (name, users) in users_of_piece {
        let wasm = tighten(&fs::read(scratch.join(format!("{name}.wasm")))?)?;
        pieces.push(Piece { wasm, users });
    }
    let packs = packs::gather(pieces);

    fs::create_dir_all(out)?;
    for (number, pack) in packs.iter().enumerate() {
        fs::write(out.join(format!("pack-{number}.wasm")), encode(pack))?;
    }
    let list = island_list(pieces_of_island.keys(), &packs)?;
    fs::write(out.join(ISLAND_LIST), list)?;
    Ok(main)
}

struct WithoutCustomSections;

impl Reencode for WithoutCustomSections {
    type Error = std::convert::Infallible;

    fn parse_custom_section(
        &mut self,
        _module: &mut Module,
        _section: CustomSectionReader,
    ) -> Result<(), reencode::Error> {
        Ok(())
    }
}

/// The linker pads every index to five bytes and keeps every name; writing it anew drops both.
fn tighten(wasm: &[u8]) -> Fallible<Vec<u8>> {
    let mut module = Module::new();
    WithoutCustomSections.parse_core_module(&mut module, Parser::new(0), wasm)?;
    Ok(module.finish())
}

fn encode(pack: &Pack) -> Vec<u8> {
    let mut module = Module::new();
    for piece in &pack.pieces {
        module.section(&CustomSection {
            name: PIECE_SECTION.into(),
            data: piece.into(),
        });
    }
    module.finish()
}

/// `islands.js` loads an island's packs before it calls the island, so a loader only confirms it.
fn island_list<'a>(islands: impl Iterator<Item = &'a String>, packs: &[Pack]) -> Fallible<String> {
    let mut loaders = String::new();
    let mut table = String::new();
    for island in islands {
        let numbers: Vec<usize> = (0..packs.len())
            .filter(|&number| packs[number].users.contains(island.as_str()))
            .collect();
        writeln!(table, "  {}: {numbers:?},", component_name(island))?;
        writeln!(loaders, "export const __wasm_split_load_{island} = confirmLoaded;")?;
    }
    Ok(format!(
        "import {{ confirmLoaded }} from \"./packs.js\";\n\
         {loaders}export const PACKS = {{\n{table}}};\n"
    ))
}

/// From `dots_game_loader_123`, as Leptos names a split, to `DotsGame`.
fn component_name(split: &str) -> String {
    let mut name = String::new();
    for word in split.split('_').take_while(|word| *word != "loader") {
        let (initial, rest) = word.split_at(1);
        name += &initial.to_uppercase();
        name += rest;
    }
    name
}
