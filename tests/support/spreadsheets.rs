//! Workbooks written by hand, as no spreadsheet would write some of them.

use std::io::{Cursor, Write};

use itertools::Itertools;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

/// Not compressed, which an unoptimised build does slowly.
pub fn zipped(parts: &[(impl AsRef<str>, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    for (name, contents) in parts {
        zip.start_file(name.as_ref(), stored).unwrap();
        zip.write_all(contents.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

pub mod ods {
    use super::*;

    pub fn content(sheets: &str) -> String {
        format!(
            r#"<office:document-content><office:automatic-styles><style:style style:name="hidden">
            <style:table-properties table:display="false"/></style:style></office:automatic-styles>
            <office:body><office:spreadsheet>{sheets}</office:spreadsheet></office:body></office:document-content>"#
        )
    }

    pub fn file(sheets: &str) -> Vec<u8> {
        zipped(&[("content.xml", content(sheets))])
    }

    pub fn sheet(rows: &str) -> String {
        format!(r#"<table:table table:name="Sheet">{rows}</table:table>"#)
    }

    pub fn rows(count: u32, cells: &str) -> String {
        format!(
            r#"<table:table-row table:number-rows-repeated="{count}">{cells}</table:table-row>"#
        )
    }

    pub fn cells(count: u32, text: &str) -> String {
        format!(
            r#"<table:table-cell table:number-columns-repeated="{count}"><text:p>{text}</text:p></table:table-cell>"#
        )
    }

    pub fn row(texts: &[&str]) -> String {
        rows(1, &texts.iter().map(|text| cells(1, text)).join(""))
    }
}

pub mod xlsx {
    use super::*;

    /// Style 1 is a date. All of the `sheets` are the same part.
    pub fn parts(sheets: usize, strings: &str, rows: &str) -> Vec<(&'static str, String)> {
        let refer = |id: &str, target: &str| {
            format!(r#"<Relationship Id="{id}" Type="relationships/{id}" Target="{target}"/>"#)
        };
        let references = [
            refer("worksheet", "/xl/sheet.xml"),
            refer("styles", "styles.xml"),
            refer("sharedStrings", "SharedStrings.xml"),
        ];
        let sheets = r#"<sheet name="Sheet" r:id="worksheet"/>"#.repeat(sheets);
        let hidden = r#"<sheet name="Old" state="hidden" r:id="worksheet"/>"#;
        let styles = r#"<styleSheet><numFmts><numFmt numFmtId="164" formatCode="dd\.mm\.yyyy"/></numFmts>
            <cellStyleXfs><xf numFmtId="14"/></cellStyleXfs>
            <cellXfs count="4000000000"><xf numFmtId="0"/><xf numFmtId="164"/></cellXfs></styleSheet>"#;
        vec![
            ("_rels/.rels", refer("officeDocument", "xl/workbook.xml")),
            ("xl/_rels/workbook.xml.rels", references.concat()),
            (
                "xl/workbook.xml",
                format!("<workbook>{sheets}{hidden}</workbook>"),
            ),
            ("xl/styles.xml", styles.to_owned()),
            (
                "xl/sharedStrings.xml",
                format!(r#"<sst uniqueCount="4000000000">{strings}</sst>"#),
            ),
            (
                "xl/sheet.xml",
                format!(
                    r#"<worksheet><dimension ref="A1:XFD1048576"/><sheetData>{rows}</sheetData></worksheet>"#
                ),
            ),
        ]
    }

    pub fn file(strings: &str, rows: &str) -> Vec<u8> {
        zipped(&parts(1, strings, rows))
    }

    pub fn row(texts: &[&str]) -> String {
        let cell = |text| format!(r#"<c t="inlineStr"><is><t>{text}</t></is></c>"#);
        format!("<row>{}</row>", texts.iter().map(cell).join(""))
    }
}

pub mod xls {
    use super::*;

    pub const EXCEL_97: u8 = 6;
    pub const EXCEL_5: u8 = 5;

    pub fn record(kind: u16, data: &[u8]) -> Vec<u8> {
        [
            &kind.to_le_bytes(),
            &(data.len() as u16).to_le_bytes(),
            data,
        ]
        .concat()
    }

    pub fn cell(kind: u16, [row, column, style]: [u16; 3], value: &[u8]) -> Vec<u8> {
        let head = [row, column, style].map(u16::to_le_bytes).concat();
        record(kind, &[&head, value].concat())
    }

    pub fn unicode(text: &str) -> Vec<u8> {
        let units = text.encode_utf16().flat_map(u16::to_le_bytes).collect_vec();
        [&(units.len() as u16 / 2).to_le_bytes()[..], &[1], &units].concat()
    }

    pub fn text(row: u16, column: u16, text: &str) -> Vec<u8> {
        cell(0x0204, [row, column, 0], &unicode(text))
    }

    /// The list claims to hold four billion.
    pub fn shared_strings(strings: &[u8]) -> Vec<u8> {
        record(0x00FC, &[&[0xFF; 8], strings].concat())
    }

    /// Style 1 is a date. All of the `sheets` are the same records.
    pub fn stream(version: u8, sheets: usize, preamble: &[u8], cells: &[u8]) -> Vec<u8> {
        let (begin, end) = (record(0x0809, &[0, version, 0, 0]), record(0x000A, &[]));
        let styles = [record(0x00E0, &[0; 4]), record(0x00E0, &[0, 0, 14, 0])].concat();
        let head = |offset: usize| {
            let sheet = [&(offset as u32).to_le_bytes()[..], b"\0\0\x01\0S"].concat();
            let sheets = record(0x0085, &sheet).repeat(sheets);
            [&begin, &styles, preamble, &sheets, &end].concat()
        };
        [&head(head(0).len()), &begin, cells, &end].concat()
    }

    pub fn contain(name: &str, stream: &[u8]) -> Vec<u8> {
        let mut file = cfb::CompoundFile::create(Cursor::new(Vec::new())).unwrap();
        file.create_stream(name).unwrap().write_all(stream).unwrap();
        file.into_inner().into_inner()
    }

    pub fn file(preamble: &[u8], cells: &[u8]) -> Vec<u8> {
        contain("Workbook", &stream(EXCEL_97, 1, preamble, cells))
    }
}
