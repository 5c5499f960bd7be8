//! The formats of spreadsheets.

mod excel_xml;
mod ods;
mod xls;
mod xlsx;

pub(crate) use excel_xml::read_excel_xml;
pub(crate) use ods::read_ods;
pub(crate) use xls::read_xls;
pub(crate) use xlsx::read_xlsx;
