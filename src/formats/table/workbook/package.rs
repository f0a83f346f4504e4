//! The zip of XML parts that an xlsx or an ods file is. A part is never held whole.

use std::borrow::Cow;
use std::io::{BufReader, Read};

use quick_xml::escape::resolve_xml_entity;
use quick_xml::events::{BytesRef, BytesStart, Event};
use quick_xml::{Reader, XmlVersion};
use zip::ZipArchive;

use super::metered::{self, Metered};
use crate::domain::message::Message;
use crate::formats::table::LARGEST_UNPACKED_MB;
use crate::formats::table::grid::{damaged, too_large};

/// Of one tag, or one run of text. The longest cell that Excel allows takes an eighth of this.
const LONGEST_NODE: u64 = 1 << 20;
const DEEPEST: usize = 50;

pub struct Package<'a> {
    zip: ZipArchive<Metered<'a>>,
    unpacked: u64,
}

/// Names are without their prefixes. An empty element opens and closes.
pub enum Node<'a> {
    Open(&'a str, Attributes<'a>),
    Close(&'a str),
    Text(&'a str),
}

pub struct Attributes<'a>(&'a BytesStart<'a>);

impl<'a> Package<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self, Message> {
        let zip = metered::open(bytes, ZipArchive::new).map_err(damaged)?;
        Ok(Self { zip, unpacked: 0 })
    }

    pub fn has(&self, part: &str) -> bool {
        self.index_of(part).is_some()
    }

    /// Some programs spell a part's name in one case and refer to it in another, or write Windows paths.
    fn index_of(&self, part: &str) -> Option<usize> {
        let is_meant = |name: &str| {
            name.len() == part.len() && name.replace('\\', "/").eq_ignore_ascii_case(part)
        };
        self.zip.index_for_name(part).or_else(|| {
            self.zip
                .file_names()
                .position(|name| name.is_ok_and(|name| is_meant(&name)))
        })
    }

    /// Hands each node of a part to `visit`, in order.
    pub fn walk(
        &mut self,
        part: &str,
        visit: impl FnMut(Node<'_>) -> Result<(), Message>,
    ) -> Result<(), Message> {
        let index = self
            .index_of(part)
            .ok_or_else(|| damaged("a part is missing"))?;
        let file = self.zip.by_index(index).map_err(damaged)?;
        let stated = file.size();
        self.unpacked = self.unpacked.saturating_add(stated);
        if self.unpacked > LARGEST_UNPACKED_MB << 20 {
            return Err(too_large(LARGEST_UNPACKED_MB));
        }
        // The extra byte lets the library reach the end, where it compares the checksum.
        walk_xml(file.take(stated + 1), visit)
    }
}

fn walk_xml(
    part: impl Read,
    mut visit: impl FnMut(Node<'_>) -> Result<(), Message>,
) -> Result<(), Message> {
    let mut reader = Reader::from_reader(BufReader::with_capacity(64 << 10, part).take(0));
    let mut buffer = Vec::new();
    let mut depth = 0;
    loop {
        buffer.clear();
        reader.get_mut().set_limit(LONGEST_NODE);
        let event = reader.read_event_into(&mut buffer);
        if reader.get_ref().limit() == 0 {
            return Err(damaged("an element is too long"));
        }
        match event.map_err(damaged)? {
            Event::Start(_) if depth == DEEPEST => {
                return Err(damaged("elements are nested too deeply"));
            }
            Event::Start(tag) => {
                depth += 1;
                visit(Node::Open(tag.local_name().as_ref(), Attributes(&tag)))?;
            }
            Event::End(tag) => {
                depth = depth.saturating_sub(1);
                visit(Node::Close(tag.local_name().as_ref()))?;
            }
            Event::Empty(tag) => {
                let name = tag.local_name();
                visit(Node::Open(name.as_ref(), Attributes(&tag)))?;
                visit(Node::Close(name.as_ref()))?;
            }
            Event::Text(text) => visit(Node::Text(&text))?,
            Event::CData(text) => visit(Node::Text(&text))?,
            Event::GeneralRef(entity) => visit(Node::Text(&resolve(&entity)?))?,
            Event::Eof if depth > 0 => return Err(damaged("a part is cut short")),
            Event::Eof => return Ok(()),
            Event::Comment(_) | Event::Decl(_) | Event::PI(_) | Event::DocType(_) => {}
        }
    }
}

/// Entities that a file declares for itself are not expanded.
fn resolve(entity: &BytesRef<'_>) -> Result<Cow<'static, str>, Message> {
    if let Some(letter) = entity.resolve_char_ref().map_err(damaged)? {
        return Ok(letter.to_string().into());
    }
    match resolve_xml_entity(entity) {
        Some(text) => Ok(text.into()),
        None => Err(damaged("unknown entity")),
    }
}

impl<'a> Attributes<'a> {
    /// By its name without a prefix.
    pub fn get(&self, name: &str) -> Option<Cow<'a, str>> {
        let [value] = self.pick([name]);
        value
    }

    /// Several in one pass.
    pub fn pick<const N: usize>(&self, names: [&str; N]) -> [Option<Cow<'a, str>>; N] {
        let mut values = [const { None }; N];
        let mut missing = N;
        let mut attributes = self.0.attributes();
        for attribute in attributes.with_checks(false).map_while(Result::ok) {
            let key = attribute.key.local_name();
            let wanted = names.iter().position(|name| *name == key.as_ref());
            if let Some(index) = wanted
                && values[index].is_none()
            {
                values[index] = attribute.normalized_value(XmlVersion::Implicit1_0).ok();
                missing = missing.saturating_sub(1);
            }
            if missing == 0 {
                break;
            }
        }
        values
    }
}
