//! A workbook is read as the cells that it holds, or refused, whatever it says of itself.

use mancala_arbiter::formats::table;
use proptest::prelude::*;

use crate::files::seeded;
use crate::hall::Hall;
use crate::site::Site;
use crate::spreadsheets::{ods, xls, xlsx, zipped};

const PEOPLE: [[&str; 2]; 3] = [
    ["Name", "Rating"],
    ["Ama Example", "1600"],
    ["Әсел Мысал", "1500"],
];

fn ods_people(more: &str) -> Vec<u8> {
    ods::file(&ods::sheet(
        &(PEOPLE.map(|row| ods::row(&row)).concat() + more),
    ))
}

fn xlsx_people(more: &str) -> Vec<u8> {
    xlsx::file("", &(PEOPLE.map(|row| xlsx::row(&row)).concat() + more))
}

fn xls_people(more: &[u8]) -> Vec<u8> {
    let mut cells = Vec::new();
    for (row, [name, rating]) in (0..).zip(PEOPLE) {
        cells.extend([xls::text(row, 0, name), xls::text(row, 1, rating)].concat());
    }
    xls::file(&[], &[&cells, more].concat())
}

/// Returns what the command said.
fn import_the_two_people(file: &[u8]) -> String {
    let site = Site::new();
    let import = site.run_on(file, &["import", "-", "--event", "Cup"]);
    assert_eq!(import.status, 0, "{}", import.stderr);
    assert_eq!(
        site.export(&["entrants", "--event", "cup"], "name rating"),
        ["Ama Example|1600", "Әсел Мысал|1500"]
    );
    import.stderr
}

fn cells_of(file: &[u8]) -> Vec<String> {
    let grids = table::read(file).unwrap();
    let rows = grids.iter().flat_map(|grid| grid.rows());
    rows.map(|row| format!("{}: {}", row.number, Vec::from_iter(row.cells()).join("|")))
        .collect()
}

#[test]
fn a_far_cell_is_noted_and_the_table_is_read() {
    let far_ods = |column| {
        let last = ods::cells(column, "") + &ods::cells(1, "x");
        ods_people(&(ods::rows(999_996, "") + &ods::rows(1, &last)))
    };
    let far_xlsx = xlsx_people(r#"<row r="1048576"><c r="XFD1048576"><v>7</v></c></row>"#);
    for (file, note) in [
        (far_ods(90), "Row 1000000: “x”"),
        (far_ods(16_383), "Row 1000000: a cell beyond column"),
        (far_xlsx, "Row 1048576: a cell beyond column"),
        (xls_people(&xls::text(65_535, 255, "x")), "Row 65536: “x”"),
    ] {
        let said = import_the_two_people(&file);
        assert!(said.contains(note), "{said}");
    }
}

#[test]
fn a_million_formatted_empty_rows_are_passed_over() {
    let formatted =
        r#"<table:table-cell table:style-name="ce1" table:number-columns-repeated="16384"/>"#;
    import_the_two_people(&ods_people(&ods::rows(1_048_573, formatted)));
    import_the_two_people(&ods_people(&ods::rows(1_048_573, &ods::cells(16_384, " "))));
    import_the_two_people(&xlsx_people(&r#"<row s="1"/>"#.repeat(1_048_573)));
}

fn ods_of_every_kind() -> String {
    let cells = r#"<table:table-cell office:value-type="float" office:value="1500.0"><text:p>1 500</text:p></table:table-cell>
        <table:table-cell office:date-value="2026-06-14"><text:p>14.06.26</text:p></table:table-cell>
        <table:table-cell office:boolean-value="true"/><table:covered-table-cell/>
        <table:table-cell><office:annotation><text:p>A comment</text:p></office:annotation>
        <text:p>A<text:span>ma</text:span><text:s text:c="2000000000"/>&amp;</text:p><text:p>Zo&#235;</text:p></table:table-cell>"#;
    let hidden = ods::sheet(&ods::row(&["Old"]))
        .replace("table:name", r#"table:style-name="hidden" table:name"#);
    hidden + &ods::sheet(&(ods::rows(1, cells) + &ods::rows(2, &ods::cells(2, "x"))))
}

fn xlsx_of_every_kind() -> Vec<(&'static str, String)> {
    let strings =
        "<si/><si><r><t>A</t></r><r><t>ma_x000D_&amp; Zo&#235;</t></r><rPh><t>ama</t></rPh></si>";
    let rows = r#"<row r="3"><c t="str"><f>A2</f><v>x</v></c><c t="str"><v>x</v></c></row>
        <row r="1"><c r="A1"><v>1.5E3</v></c><c s="1"><v>46187</v></c><c t="b"><v>1</v></c><c r="E1" t="s"><v>1</v></c></row>"#;
    xlsx::parts(1, strings, &(rows.to_owned() + &xlsx::row(&["x", "x"])))
}

fn xls_of_every_kind() -> Vec<u8> {
    // The first text goes on in a second record, with wider characters.
    let strings = [
        xls::shared_strings(b"\x09\0\x08\x01\0Ama & Z"),
        xls::record(0x003C, b"\x01o\0\xeb\0runs\x01\0\0x"),
    ];
    let packed = |number: u32| (number << 2 | 2).to_le_bytes();
    let cells = [
        xls::cell(0x00FD, [2, 0, 0], &[1, 0, 0, 0]),
        xls::cell(
            0x00BD,
            [0, 0, 0],
            &[&packed(1500)[..], &[1, 0], &packed(46_187), &[1, 0]].concat(),
        ),
        xls::cell(0x0205, [0, 2, 0], &[1, 0]),
        xls::cell(0x00FD, [0, 4, 0], &[0; 4]),
        xls::cell(0x0006, [1, 0, 0], &[0, 0, 0, 0, 0, 0, 0xFF, 0xFF]),
        xls::record(0x0207, &xls::unicode("x")),
        xls::record(0x0809, &[0, 6, 0x20, 0]),
        xls::text(0, 0, "In a chart"),
        xls::record(0x000A, &[]),
        xls::text(1, 1, "x"),
        xls::text(2, 1, "x"),
    ];
    xls::stream(xls::EXCEL_97, 1, &strings.concat(), &cells.concat())
}

#[test]
fn every_kind_of_cell_reads_alike_in_every_kind_of_workbook() {
    for file in [
        ods::file(&ods_of_every_kind()),
        zipped(&xlsx_of_every_kind()),
        xls::contain("Workbook", &xls_of_every_kind()),
    ] {
        assert_eq!(
            cells_of(&file),
            ["1: 1500|2026-06-14|true||Ama & Zoë", "2: x|x", "3: x|x"]
        );
    }
}

#[test]
fn an_old_workbook_has_its_own_code_page_and_calendar() {
    let preamble = [
        xls::record(0x0042, &1251u16.to_le_bytes()),
        xls::record(0x0022, &[1, 0]),
    ];
    let cells = [
        xls::cell(0x0204, [0, 0, 0], b"\x03\0\xc0\xec\xe0"),
        xls::cell(0x0203, [0, 1, 1], &44_725.5f64.to_le_bytes()),
    ];
    let stream = xls::stream(xls::EXCEL_5, 1, &preamble.concat(), &cells.concat());
    assert_eq!(
        cells_of(&xls::contain("Book", &stream)),
        ["1: Ама|2026-06-14 12:00:00"]
    );
}

/// Makes the index say that the last part unpacks to 4 GB.
fn stated_as_huge(mut file: Vec<u8>) -> Vec<u8> {
    let entry = file
        .windows(4)
        .rposition(|sign| sign == b"PK\x01\x02")
        .unwrap();
    file[entry + 24..entry + 28].copy_from_slice(&0xF000_0000u32.to_le_bytes());
    file
}

#[test]
fn a_small_file_that_stands_for_too_much_is_refused_and_the_server_goes_on() {
    let long = "y".repeat(30_000);
    let filled = |rows, columns, text| ods_people(&ods::rows(rows, &ods::cells(columns, text)));
    let far_right = ods::cells(999, "") + &ods::cells(1, "x");
    let shared_in_xlsx = xlsx::file(
        &format!("<si><t>{long}</t></si>"),
        &r#"<row><c t="s"><v>0</v></c></row>"#.repeat(1_000),
    );
    let shared_in_xls = xls::file(
        &xls::shared_strings(&xls::unicode(&long)),
        &xls::cell(0x00FD, [0; 3], &[0; 4]).repeat(1_000),
    );
    let xls_sheets = |count| {
        let cells = xls::text(0, 0, &long);
        xls::contain("Workbook", &xls::stream(xls::EXCEL_97, count, &[], &cells))
    };
    let many_parts = Vec::from_iter((0..100).map(|part| (format!("{part}{long}"), "")));
    let binary = r#"<Relationship Type="officeDocument" Target="xl/workbook.bin"/>"#;
    let hall = Hall::empty();
    for (file, cause) in [
        (filled(1_000_000, 1, &long), "limit of 25 MB"),
        (filled(1, u32::MAX, &long), "limit of 25 MB"),
        (shared_in_xlsx, "limit of 25 MB"),
        (shared_in_xls, "limit of 25 MB"),
        (filled(1_000_000, 1_000, "x"), "cells in use"),
        (ods_people(&ods::rows(100_000, &far_right)), "cells in use"),
        (filled(250_000, 1, "x"), "filled rows"),
        (filled(1, 16_384, "x"), "columns"),
        (ods::file(&ods::sheet("").repeat(1_001)), "sheets. Split"),
        (zipped(&xlsx::parts(1_001, "", "")), "sheets. Split"),
        (xls_sheets(1_001), "sheets. Split"),
        (xls_sheets(1_000), "sheets overlap"),
        (stated_as_huge(ods_people("")), "limit of 250 MB"),
        (stated_as_huge(xlsx_people("")), "limit of 250 MB"),
        (zipped(&many_parts), "too many parts"),
        (ods_people(&"<a>".repeat(100_000)), "nested too deeply"),
        (ods_people(&" ".repeat(2 << 20)), "too long"),
        (ods_people(&ods::rows(u32::MAX, "")), "damaged"),
        (ods_people(&ods::row(&["&own;"])), "unknown entity"),
        (xls_people(&xls::record(0x0203, &[0])), "cut short"),
        (zipped(&[("_rels/.rels", binary)]), "Save it as xlsx"),
        (xls::contain("EncryptedPackage", b"secret"), "password"),
    ] {
        hall.chief
            .upload("/import", "list", &file)
            .expect(200, cause);
    }
    assert_eq!(hall.visitor.get("/health").status, 200);
}

fn spoil(bytes: &[u8], seed: u64) -> Vec<u8> {
    let (mut bytes, mut rng) = (bytes.to_vec(), fastrand::Rng::with_seed(seed));
    for _ in 0..rng.usize(1..4) {
        let place = rng.usize(..bytes.len());
        bytes[place] = rng.choice(*b"\0\x01\x0c\xff09AZ<>/\"_").unwrap();
    }
    bytes
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn no_spoilt_workbook_causes_a_panic(seed: u64) {
        let mut parts = Vec::from_iter(xlsx_of_every_kind().into_iter().map(|(name, xml)| (name, xml.into_bytes())));
        let part = seed as usize % parts.len();
        parts[part].1 = spoil(&parts[part].1, seed);
        for file in [
            zipped(&parts),
            zipped(&[("content.xml", spoil(ods::content(&ods_of_every_kind()).as_bytes(), seed))]),
            xls::contain("Workbook", &spoil(&xls_of_every_kind(), seed)),
            spoil(&xls_people(&[]), seed),
            spoil(&ods_people(""), seed),
        ] {
            let refusal = format!("{:?}", table::read(&file).err());
            prop_assert!(!refusal.contains("unreadable container"), "a panic was caught");
        }
    }
}
