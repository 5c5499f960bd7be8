//! Joins the splitter's pieces into one module.
//!
//! Pieces call each other only through the main module's table, and all declare the same types, so
//! joining them only renumbers their functions.

use std::{collections::HashMap, convert::Infallible};

use wasm_encoder::{
    CodeSection, DataSection, ElementSection, FunctionSection, ImportSection, Module, TypeSection,
    reencode::{self, Reencode, RoundtripReencoder},
};
use wasmparser::{
    Data, Element, FunctionBody, Import, Operator, Parser, Payload, TypeRef, TypeSectionReader,
};

use crate::Fallible;

#[derive(Default)]
pub(crate) struct Piece<'a> {
    types: Option<TypeSectionReader<'a>>,
    imports: Vec<Import<'a>>,
    /// The type of each function.
    signatures: Vec<u32>,
    bodies: Vec<FunctionBody<'a>>,
    elements: Vec<Element<'a>>,
    data: Vec<Data<'a>>,
}

impl<'a> Piece<'a> {
    pub(crate) fn parse(wasm: &'a [u8]) -> Fallible<Self> {
        let mut piece = Self::default();
        for payload in Parser::new(0).parse_all(wasm) {
            match payload? {
                Payload::TypeSection(types) => piece.types = Some(types),
                Payload::ImportSection(all) => piece.imports = read(all.into_imports())?,
                Payload::FunctionSection(all) => piece.signatures = read(all)?,
                Payload::CodeSectionEntry(body) => piece.bodies.push(body),
                Payload::ElementSection(all) => piece.elements = read(all)?,
                Payload::DataSection(all) => piece.data = read(all)?,
                Payload::ExportSection(all) if all.count() == 0 => {}
                Payload::Version { .. }
                | Payload::CodeSectionStart { .. }
                | Payload::DataCountSection { .. }
                | Payload::CustomSection(_)
                | Payload::End(_) => {}
                other => return Err(format!("a piece has an unexpected section: {other:?}").into()),
            }
        }
        Ok(piece)
    }

    /// Its code and data, in bytes.
    pub(crate) fn size(&self) -> usize {
        let code: usize = self.bodies.iter().map(|body| body.as_bytes().len()).sum();
        let data: usize = self.data.iter().map(|segment| segment.data.len()).sum();
        code + data
    }
}

fn read<T>(items: impl IntoIterator<Item = wasmparser::Result<T>>) -> Fallible<Vec<T>> {
    Ok(items.into_iter().collect::<Result<_, _>>()?)
}

/// Where one piece's functions and globals are in the joined module.
struct Renumbering {
    functions: Vec<u32>,
    globals: Vec<u32>,
}

impl Reencode for Renumbering {
    type Error = Infallible;

    fn function_index(&mut self, index: u32) -> Result<u32, reencode::Error> {
        Ok(self.functions[index as usize])
    }

    fn global_index(&mut self, index: u32) -> Result<u32, reencode::Error> {
        Ok(self.globals[index as usize])
    }
}

/// A function of one of the pieces.
#[derive(Clone, Copy)]
struct Function {
    piece: usize,
    index: usize,
}

pub(crate) fn join(pieces: &[&Piece]) -> Fallible<Vec<u8>> {
    let mut renumberings = Vec::new();
    for piece in pieces {
        renumberings.push(Renumbering {
            functions: vec![0; piece.bodies.len()],
            globals: Vec::new(),
        });
    }
    let imports = join_imports(pieces, &mut renumberings)?;
    let functions = order_functions(pieces, &mut renumberings)?;

    let mut signatures = FunctionSection::new();
    let mut code = CodeSection::new();
    for Function { piece, index } in functions {
        signatures.function(pieces[piece].signatures[index]);
        renumberings[piece].parse_function_body(&mut code, pieces[piece].bodies[index].clone())?;
    }
    let mut elements = ElementSection::new();
    let mut data = DataSection::new();
    for (piece, renumbering) in pieces.iter().zip(&mut renumberings) {
        for element in &piece.elements {
            renumbering.parse_element(&mut elements, element.clone())?;
        }
        for segment in &piece.data {
            renumbering.parse_data(&mut data, segment.clone())?;
        }
    }
    let mut types = TypeSection::new();
    if let Some(shared_types) = &pieces[0].types {
        RoundtripReencoder.parse_type_section(&mut types, shared_types.clone())?;
    }

    let mut module = Module::new();
    module
        .section(&types)
        .section(&imports)
        .section(&signatures);
    module.section(&elements).section(&code).section(&data);
    Ok(module.finish())
}

fn join_imports(pieces: &[&Piece], renumberings: &mut [Renumbering]) -> Fallible<ImportSection> {
    let mut section = ImportSection::new();
    let mut imported: Vec<&str> = Vec::new();
    let mut globals: HashMap<&str, u32> = HashMap::new();
    for (piece, renumbering) in pieces.iter().zip(renumberings) {
        for import in &piece.imports {
            match import.ty {
                TypeRef::Global(_) => {
                    let next = globals.len() as u32;
                    renumbering
                        .globals
                        .push(*globals.entry(import.name).or_insert(next));
                }
                TypeRef::Table(_) | TypeRef::Memory(_) => {}
                _ => return Err(format!("a piece imports {}", import.name).into()),
            }
            if !imported.contains(&import.name) {
                imported.push(import.name);
                let kind = RoundtripReencoder.entity_type(import.ty)?;
                section.import(import.module, import.name, kind);
            }
        }
    }
    Ok(section)
}

/// Sorted by their bytes, so that the copies of a generic function lie within gzip's reach of each
/// other. Of equal functions that name no other, one is kept.
fn order_functions(pieces: &[&Piece], renumberings: &mut [Renumbering]) -> Fallible<Vec<Function>> {
    let mut all = Vec::new();
    for (number, piece) in pieces.iter().enumerate() {
        for index in 0..piece.bodies.len() {
            all.push(Function {
                piece: number,
                index,
            });
        }
    }
    let body = |function: Function| &pieces[function.piece].bodies[function.index];
    let content = |function: Function| {
        let signature = pieces[function.piece].signatures[function.index];
        (body(function).as_bytes(), signature)
    };
    all.sort_by_key(|&function| content(function));

    let mut kept: Vec<Function> = Vec::new();
    for function in all {
        let is_repeat = kept
            .last()
            .is_some_and(|&last| content(last) == content(function));
        if !is_repeat || names_a_function(body(function))? {
            kept.push(function);
        }
        renumberings[function.piece].functions[function.index] = kept.len() as u32 - 1;
    }
    Ok(kept)
}

fn names_a_function(body: &FunctionBody) -> Fallible<bool> {
    for operator in body.get_operators_reader()? {
        if let Operator::Call { .. } | Operator::ReturnCall { .. } | Operator::RefFunc { .. } =
            operator?
        {
            return Ok(true);
        }
    }
    Ok(false)
}
