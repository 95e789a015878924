//! Takes back the last fix, unless that would overwrite a later edit.

use std::path::PathBuf;

use unstick_cluster::{Cluster, Connection, Effect};
use unstick_model::Action;

use super::{
    fields, files,
    interrupt::Interrupts,
    manifest,
    record::{Record, Step},
    write::Handle,
};
use crate::Error;

/// What an undo did.
#[derive(Debug)]
pub struct Undone {
    /// When the fix was made.
    pub time: String,
    /// The objects and files that were put back. None if they all were as before already.
    pub restored: Vec<String>,
}

/// Undoes the last fix of these files; or without any, the last of this cluster (and namespace) or of any files.
pub async fn undo(connection: &Connection, namespace: Option<&str>, paths: &[PathBuf]) -> Result<Undone, Error> {
    let paths: Vec<PathBuf> = paths.iter().map(|path| path.canonicalize().unwrap_or_else(|_| path.clone())).collect();
    let in_scope = |record: &Record| {
        let touches = |path: &PathBuf| record.files.iter().any(|file| file.path.starts_with(path));
        let is_in = |namespace: &str| {
            record.namespace.as_deref() == Some(namespace)
                || record.objects.iter().any(|s| s.target.namespace == namespace)
        };
        if paths.is_empty() { namespace.is_none_or(is_in) } else { paths.iter().any(touches) }
    };
    let nothing = |place: &str| Error::NotFound(format!("there is no fix to undo{place}"));
    let place = namespace.map(|namespace| format!(" in namespace {namespace}")).unwrap_or_default();
    let mut record = Record::last(in_scope)?.ok_or_else(|| nothing(&place))?;
    let mut restored = Vec::new();
    if record.server.is_some() {
        let cluster = Cluster::connect(connection).await?;
        let last = Record::last(|record| in_scope(record) && record.server.as_deref() == Some(cluster.server()))?;
        record = last.ok_or_else(|| nothing(&format!("{place} at {}", cluster.server())))?;
        if !record.undone {
            restored = undo_objects(&cluster, &record.objects).await?;
        }
    } else if !record.undone {
        let _held = Interrupts::hold();
        restored = files::undo(&record.files, &connection.limits)?;
    }
    record.undone = true;
    record.save()?;
    Ok(Undone { time: record.time, restored })
}

async fn undo_objects(cluster: &Cluster, steps: &[Step]) -> Result<Vec<String>, Error> {
    // Everything is tried first, so that a refusal leaves the fix whole. An earlier step on the same object can only
    // be judged once the later one is undone.
    for (index, step) in steps.iter().enumerate() {
        if steps[index + 1..].iter().all(|later| later.target != step.target) {
            undo_step(cluster, step, Effect::DryRun).await?;
        }
    }
    let mut interrupts = Interrupts::hold();
    let mut restored = Vec::new();
    for step in steps.iter().rev() {
        interrupts.check()?;
        if undo_step(cluster, step, Effect::Store).await? {
            restored.push(step.target.to_string());
        }
    }
    restored.dedup();
    Ok(restored)
}

/// False if there was nothing to do.
async fn undo_step(cluster: &Cluster, step: &Step, effect: Effect) -> Result<bool, Error> {
    let handle = Handle::new(cluster, &step.target, &step.api_version).await?;
    let back = fields::reversed(&step.fields);
    match (step.action, handle.get().await?, &step.manifest) {
        (_, None, Some(manifest)) => drop(handle.create(manifest, effect).await?),
        (Action::Delete, ..) => return Ok(false),
        (Action::Recreate, Some(object), _) => {
            let (uid, now) = (object["metadata"]["uid"].as_str().unwrap_or_default(), manifest::of(&object));
            if object["metadata"]["deletionTimestamp"].is_null() && handle.changed(&now, &back)? == now {
                return Ok(false);
            }
            if manifest::holds_data(&object) {
                return Err(Error::Cannot(format!("{} may hold data by now, and is left as it is", step.target)));
            }
            handle.recreate(uid, &back, effect).await?;
        }
        (..) => {
            let object = handle.get_same(&step.uid).await?;
            if handle.changed(&object, &back)? == object {
                return Ok(false);
            }
            handle.patch(&step.uid, &back, effect).await?;
        }
    }
    Ok(true)
}
