//! The ConfigMaps and Secrets that a pod spec refers to.

use crate::prelude::*;

pub struct Reference<'a> {
    pub kind: &'static str,
    pub source: &'a KeyRef,
    /// `None` for a volume.
    pub container: Option<&'a Container>,
    /// From the pod spec to the object that holds the name.
    pub pointer: String,
    pub name_field: &'static str,
}

pub fn of(spec: &PodSpec) -> Vec<Reference<'_>> {
    let mut found = Vec::new();
    let lists = [("initContainers", &spec.init_containers), ("containers", &spec.containers)];
    for (list, index, container) in lists
        .into_iter()
        .flat_map(|(list, containers)| containers.iter().enumerate().map(move |(index, c)| (list, index, c)))
    {
        let from_keys = container
            .env
            .iter()
            .enumerate()
            .filter_map(|(at, variable)| Some((at, variable.value_from.as_ref()?)))
            .flat_map(|(at, from)| {
                [
                    ("ConfigMap", &from.config_map_key_ref, format!("env/{at}/valueFrom/configMapKeyRef")),
                    ("Secret", &from.secret_key_ref, format!("env/{at}/valueFrom/secretKeyRef")),
                ]
            });
        let from_all = container.env_from.iter().enumerate().flat_map(|(at, from)| {
            [
                ("ConfigMap", &from.config_map_ref, format!("envFrom/{at}/configMapRef")),
                ("Secret", &from.secret_ref, format!("envFrom/{at}/secretRef")),
            ]
        });
        for (kind, source, path) in from_keys.chain(from_all) {
            found.extend(source.as_ref().map(|source| Reference {
                kind,
                source,
                container: Some(container),
                pointer: format!("{list}/{index}/{path}"),
                name_field: "name",
            }));
        }
    }
    for (index, volume) in spec.volumes.iter().enumerate() {
        let direct = [
            ("ConfigMap", volume.config_map.as_deref(), "configMap".into(), "name"),
            ("Secret", volume.secret.as_deref(), "secret".into(), "secretName"),
        ];
        let projected = volume.projected.iter().flat_map(|projected| projected.sources.iter().enumerate()).flat_map(
            |(at, source)| {
                [
                    ("ConfigMap", source.config_map.as_ref(), format!("projected/sources/{at}/configMap"), "name"),
                    ("Secret", source.secret.as_ref(), format!("projected/sources/{at}/secret"), "name"),
                ]
            },
        );
        for (kind, source, path, name_field) in direct.into_iter().chain(projected) {
            found.extend(source.map(|source| Reference {
                kind,
                source,
                container: None,
                pointer: format!("volumes/{index}/{path}"),
                name_field,
            }));
        }
    }
    found.retain(|reference| !reference.source.name.is_empty() && reference.source.name != "kube-root-ca.crt");
    found
}

/// The references that must resolve for the stuck pod to get past its present stage.
pub fn required<'a>(stuck: &Stuck<'a>) -> Vec<Reference<'a>> {
    let mut references = stuck.spec.filter(|_| !stuck.is_loose()).map(of).unwrap_or_default();
    references.retain(|reference| {
        reference.source.optional != Some(true)
            && stuck.at(if reference.container.is_some() { Stage::Create } else { Stage::Prepare })
    });
    references
}

/// The keys of a ConfigMap or Secret, where they are known.
pub fn keys<'a>(cx: &Context<'a>, id: &ObjectRef) -> Option<Vec<&'a str>> {
    match id.kind.as_str() {
        "Secret" => Some(cx.snapshot.secrets.get(id)?.keys.as_ref()?.keys().map(Text::as_str).collect()),
        _ => Some(cx.snapshot.config_maps.get(id)?.data.as_ref()?.keys().map(Text::as_str).collect()),
    }
}

/// The finding for a ConfigMap or Secret that does not exist, by the kubelet's word or by a complete list.
pub fn missing(cx: &Context, stuck: &Stuck, kind: &'static str) -> Option<Draft> {
    let id = |name: &str| stuck.object().sibling(kind, name);
    let said = find!(stuck, Signal::Config(ConfigFault::Missing { kind: k, name }) if *k == kind => name.as_str());
    let mut required: Vec<_> = required(stuck).into_iter().filter(|reference| reference.kind == kind).collect();
    if stuck.is_planned() {
        for made in required.extract_if(.., |reference| is_made_by_the_set(cx, &id(&reference.source.name))) {
            cx.note_unseen(id(&made.source.name).to_string(), "something in the manifests seems to create it");
        }
    }
    if said.is_some() || (stuck.is_planned() && !required.is_empty()) {
        cx.want_list(kind, Some(stuck.namespace()));
    }
    for unknown in required
        .iter()
        .map(|reference| id(&reference.source.name))
        .filter(|id| stuck.is_planned() && cx.snapshot.meta(id).is_none() && !cx.lacks(id))
    {
        cx.note_unseen(unknown.to_string(), "it is not in the manifests");
    }
    let name = said
        .map(|(_, name)| name)
        .or_else(|| required.iter().map(|reference| reference.source.name.as_str()).find(|name| cx.lacks(&id(name))))?;
    let object = id(name);
    // The kubelet retries slowly, so its complaint outlives the fault.
    let has_appeared = cx.has(&object) && cx.is_survey();
    if has_appeared {
        return None;
    }
    let names: Vec<&str> = match kind {
        "Secret" => crate::context::in_namespace(&cx.snapshot.secrets, stuck.namespace())
            .map(|secret| secret.meta.name.as_str())
            .collect(),
        _ => crate::context::in_namespace(&cx.snapshot.config_maps, stuck.namespace())
            .map(|config| config.meta.name.as_str())
            .collect(),
    };
    let meant = nearest(name, names);
    let rename = meant.zip(Edit::of_whole(cx, stuck)).and_then(|(meant, edit)| {
        let uses =
            of(edit.spec).into_iter().filter(|reference| reference.kind == kind && reference.source.name == name);
        let patch = uses.fold(edit.patch.clone(), |patch, used| {
            patch.replace(&edit.at(&format!("{}/{}", used.pointer, used.name_field)), name, meant)
        });
        patch.into_fix(Review, format!("refer to {kind} {meant}"))
    });
    let maker = producer(cx, &object, said.is_some());
    let create = if kind == "Secret" { "secret generic" } else { "configmap" };
    let draft = Draft::new(
        Confirmed,
        format!("needs {kind} {name}, which does not exist"),
        format!("the pod refers to {object}, and there is none"),
    )
    .cite_any(said.map(|(seen, _)| seen))
    .with(stuck.spec_meta(cx).filter(|_| !required.is_empty()), |draft, meta| {
        draft.quote(meta, &["ontainers:", name], format!("refers to {kind} {name}"))
    })
    .self_contained(said.is_some())
    .fact(if kind == "Secret" { "secret" } else { "configMap" }, name)
    .link(&object, "does not exist")
    .with(meant, |draft, meant| draft.detail(format!("{kind} {meant} exists.")))
    .with(maker, |draft, maker| {
        draft.detail(format!("{maker} should create it.")).waits_on([maker]).heals(true).patient(true)
    })
    .fix(rename)
    .manual_command(
        format!("create {kind} {name}"),
        format!("kubectl create {create} {}{} --from-literal=KEY=VALUE", shell_word(name), object.namespace_flag()),
    );
    Some(draft)
}

/// Whether a ConfigMap or Secret that is nowhere yet should appear once the manifests are applied.
pub fn is_made_by_the_set(cx: &Context, wanted: &ObjectRef) -> bool {
    let name = wanted.name.as_str();
    // Operators take the name from a field, or derive it from their resource's.
    let asks_for_it = |resource: &Resource| {
        let is_derived =
            name.strip_prefix(resource.meta.name.as_str()).is_some_and(|rest| rest.is_empty() || rest.starts_with('-'));
        let is_custom = kinds::group(&resource.meta.kind).is_none() && !resource.api_version.contains(".k8s.io/");
        resource.meta.is_declared()
            && is_custom
            && (is_derived || resource.at("/spec").to_string().contains(&json!(name).to_string()))
    };
    // OpenShift issues a serving certificate into the Secret that a Service's annotation names.
    let annotates_it =
        |service: &Service| service.meta.annotations.iter().any(|(key, value)| key.contains("secret") && value == name);
    cx.snapshot.meta(wanted).is_none()
        && (name == "openshift-service-ca.crt"
            || producer(cx, wanted, false).is_some()
            || crate::context::in_namespace(&cx.snapshot.resources, &wanted.namespace).any(asks_for_it)
            || crate::context::in_namespace(&cx.snapshot.services, &wanted.namespace).any(annotates_it))
}

/// The resource whose controller is about to create a Secret or ConfigMap of this name.
fn producer(cx: &Context, wanted: &ObjectRef, may_ask: bool) -> Option<ObjectRef> {
    let makers = [
        ("Certificate", "/spec/secretName"),
        ("ExternalSecret", "/spec/target/name"),
        ("SealedSecret", "/spec/template/metadata/name"),
    ];
    if may_ask && cx.is_live() {
        let kinds = makers.iter().map(|(kind, _)| *kind).filter(|_| wanted.kind == "Secret");
        kinds.chain(["Job"]).for_each(|kind| cx.want_list(kind, Some(&wanted.namespace)));
    }
    let makes = |resource: &&Resource| {
        makers.iter().any(|(kind, field)| {
            resource.meta.kind == *kind && or(resource.text(field), &resource.meta.name) == wanted.name.as_str()
        })
    };
    let by_resource = crate::context::in_namespace(&cx.snapshot.resources, &wanted.namespace)
        .filter(|_| wanted.kind == "Secret")
        .find(makes)
        .map(|resource| resource.meta.id());
    // Charts generate webhook certificates with a Job that takes the Secret's name as an argument.
    let names_it = |job: &&Workload| {
        job.meta.kind == "Job"
            && job.status.succeeded.unwrap_or(0) == 0
            && job
                .pod_spec()
                .containers
                .iter()
                .flat_map(|c| c.args.iter().chain(&c.command))
                .any(|word| word.rsplit('=').next() == Some(&wanted.name))
    };
    by_resource.or_else(|| {
        crate::context::in_namespace(&cx.snapshot.workloads, &wanted.namespace).find(names_it).map(|job| job.meta.id())
    })
}
