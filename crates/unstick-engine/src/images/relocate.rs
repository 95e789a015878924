//! Rewriting the images of manifests, and no other byte.

use std::collections::BTreeSet;
use std::path::PathBuf;

use serde_json::Value;
use unstick_model::image::{ImageRef, Mapping, Place, Rewrite, places};
use unstick_read::Limits;
use unstick_read::yaml::{self, Document, Edit, EditError};

use super::inventory::{documents, objects};
use super::{Inventory, Reach, leftovers};
use crate::Error;
use crate::manifest_files::{self, File, stage};

/// Manifests with their images moved. Nothing has been written yet.
pub struct Relocation {
    files: Vec<(File, String)>,
    /// How many references changed.
    pub moved: usize,
    /// The images that the result expects at the mirror, also those that were there already.
    pub at_mirror: Inventory,
    /// What may need a look: malformed images, mentions that were left, rules that matched nothing.
    pub warnings: Vec<String>,
}

/// Reads manifests and moves their images, in memory.
pub fn relocate(paths: &[PathBuf], limits: &Limits, mapping: &Mapping, reach: &Reach) -> Result<Relocation, Error> {
    let (mut files, mut moved, mut warnings) = (Vec::new(), 0, Vec::new());
    let mut inventory = Inventory::default();
    for file in manifest_files::read(paths, limits)? {
        let entangled = |error: EditError| Error::Cannot(format!("{}: {error}", file.name));
        let before = documents(&file, &file.text)?;
        let rewrites: Vec<Vec<Rewrite>> = before.iter().map(|document| rewrites_of(document, mapping, reach)).collect();
        let planned = || rewrites.iter().enumerate().flat_map(|(index, all)| all.iter().map(move |one| (index, one)));
        let edits = planned().map(|(index, rewrite)| edit(&file.text, &before[index], rewrite));
        let edits = edits.collect::<Result<Vec<_>, _>>().map_err(entangled)?;
        let text = yaml::apply(&file.text, edits).map_err(entangled)?;

        let after = documents(&file, &text)?;
        for (index, rewrite) in planned() {
            let written = after.get(index).and_then(|document| document.value.pointer(&rewrite.pointer));
            if written.and_then(Value::as_str) != Some(&rewrite.value) {
                return Err(entangled(EditError::Entangled(rewrite.pointer.clone())));
            }
            moved += rewrite.moves.len();
        }
        for document in &after {
            inventory.add_document(&file.name, document, reach);
            warnings.extend(leftovers::find(&file.name, document, mapping, reach));
        }
        drop((before, after));
        files.push((file, text));
    }
    warnings.extend(inventory.malformed());
    let at_mirror: Vec<ImageRef> = inventory
        .images
        .keys()
        .filter_map(|image| image.parse().ok())
        .filter(|image| mapping.is_at_mirror(image))
        .collect();
    for rule in mapping.rules().iter().filter(|rule| !rule.is_exemption()) {
        if !at_mirror.iter().any(|image| rule.to.contains(image)) {
            warnings.push(format!("--map {rule} matches no image"));
        }
    }
    let at_mirror: BTreeSet<&str> = at_mirror.iter().map(ImageRef::as_str).collect();
    inventory.images.retain(|image, _| at_mirror.contains(image.as_str()));
    Ok(Relocation { files, moved, at_mirror: inventory.settled(), warnings })
}

fn rewrites_of(document: &Document, mapping: &Mapping, reach: &Reach) -> Vec<Rewrite> {
    let covered = objects(String::new(), &document.value).into_iter().filter(|(_, object)| reach.covers(object));
    let places = covered.flat_map(|(root, object)| {
        places(object).into_iter().map(move |place| Place { pointer: format!("{root}{}", place.pointer), ..place })
    });
    mapping.rewrites(&document.value, places)
}

/// Changes the characters inside the scalar, so that its quoting or block style stays.
fn edit(text: &str, document: &Document, rewrite: &Rewrite) -> Result<Edit, EditError> {
    let old = document.value.pointer(&rewrite.pointer).and_then(Value::as_str).unwrap_or_default().trim();
    let start = document.span(&rewrite.pointer).and_then(|span| Some(span.range.start + text[span.range].rfind(old)?));
    match start {
        // The brackets of an IPv6 host may need quotes.
        Some(start) if !rewrite.value.contains('[') => {
            Ok(Edit { range: start..start + old.len(), text: rewrite.value.trim().to_owned() })
        }
        _ => document.replace_scalar(&rewrite.pointer, &rewrite.value),
    }
}

impl Relocation {
    /// The result as one stream. A single input keeps its encoding; several become UTF-8 with `---` between them.
    pub fn output(&self) -> Vec<u8> {
        if let [(file, text)] = self.files.as_slice() {
            return file.encode(text);
        }
        let mut stream = String::new();
        for (_, text) in &self.files {
            if !stream.is_empty() {
                stream.push_str(if stream.ends_with('\n') { "---\n" } else { "\n---\n" });
            } else if text.trim_start().starts_with('{') {
                // kubectl reads a stream that starts with a brace as JSON, and would stop at the first `---`.
                stream.push_str("---\n");
            }
            stream.push_str(text);
        }
        stream.into_bytes()
    }

    /// Replaces the files that change, and returns how many. All are written out before the first is swapped in, so
    /// a full disk or a closed folder changes nothing.
    pub fn write_in_place(&self) -> Result<usize, Error> {
        let mut staged = Vec::new();
        for (file, text) in self.files.iter().filter(|(file, text)| file.text != *text) {
            let failed = |cause| Error::Cannot(format!("cannot write {}: {cause}; no file was changed", file.name));
            staged.push(stage(&file.path, &file.encode(text)).map_err(failed)?);
        }
        let count = staged.len();
        for (done, (replacement, target)) in staged.into_iter().enumerate() {
            replacement.persist(&target).map_err(|cause| {
                let (target, cause) = (target.display(), cause.error);
                Error::Cannot(format!("cannot replace {target}: {cause}; {done} of {count} files were changed"))
            })?;
        }
        Ok(count)
    }
}
