//! Tables of objects, of releases and of events.

use serde_json::json;
use unstick_model::Moment;

use super::{SESSION, check, read};

#[test]
fn empty_cells_and_wide_columns() {
    check(
        SESSION,
        json!({"kind": "Pod", "metadata": {"name": "db-0", "labels": null}, "node": "", "row": {"status": "Pending", "total": 1}}),
    );
    check(
        SESSION,
        json!({"kind": "PersistentVolumeClaim", "metadata": {"name": "data-db-0"}, "spec": {"volumeName": null, "storageClassName": "slow"}}),
    );
    let volumes = "NAME CAPACITY ACCESS MODES RECLAIM POLICY STATUS CLAIM STORAGECLASS VOLUMEATTRIBUTESCLASS REASON AGE\ndisk 1Gi RWX Retain Available slow <unset> 2d";
    check(
        volumes,
        json!({"kind": "PersistentVolume", "spec": {"claimRef": null, "storageClassName": "slow", "accessModes": ["ReadWriteMany"]}}),
    );
}

#[test]
fn several_kinds_in_all_namespaces() {
    let text = "$ kubectl get deploy,ds,svc -A --show-labels
NAMESPACE   NAME                  READY   UP-TO-DATE   AVAILABLE   AGE   LABELS
shop        deployment.apps/web   1/3     3            1           2d    app=web,tier=front

NAMESPACE   NAME                   DESIRED   CURRENT   READY   UP-TO-DATE   AVAILABLE   NODE SELECTOR   AGE   LABELS
net         daemonset.apps/agent   4         0         0       0            0           os=linux        2d    <none>

NAMESPACE   NAME          TYPE           CLUSTER-IP   EXTERNAL-IP   PORT(S)                 AGE   LABELS
shop        service/web   LoadBalancer   10.96.0.4    <pending>     80:30100/TCP,53/UDP     2d    <none>";
    check(
        text,
        json!({"kind": "Deployment", "metadata": {"namespace": "shop", "labels": {"tier": "front"}}, "spec": {"replicas": 3}, "status": {"readyReplicas": 1}}),
    );
    check(text, json!({"kind": "DaemonSet", "status": {"desiredNumberScheduled": 4, "replicas": 0}}));
    check(
        text,
        json!({"kind": "Service", "spec": {"selector": null, "ports": [{"port": 80}, {"protocol": "UDP"}]}, "status": {"loadBalancer": {}}}),
    );
    assert!(["Deployment", "DaemonSet", "Service"].iter().all(|kind| read(text).coverage.has_all_everywhere(kind)));
}

#[test]
fn the_last_row_of_a_watch_counts() {
    let text = "$ kubectl get pods -w\nNAME  READY  STATUS  RESTARTS  AGE\nweb  0/1  Pending  0  0s\nweb   0/1   ErrImagePull   0   4s\n^C";
    check(text, json!({"kind": "Pod", "row": {"status": "ErrImagePull"}}));
    assert!(read(text).coverage.lists.is_empty());
}

#[test]
fn rows_without_a_header() {
    check(
        "dns  core-1  0/1  Init:0/2  3 (4m ago)  1h  <-- this one",
        json!({"kind": "Pod", "metadata": {"namespace": "dns"}, "node": null, "row": {"restarts": 3}}),
    );
    check(
        "edge-1   NotReady,SchedulingDisabled   <none>   3d   v1.30.1",
        json!({"kind": "Node", "spec": {"unschedulable": true}, "status": {"conditions": [{"status": "False"}]}}),
    );
    check(
        "$ kubectl get pvc | grep db\ndb   Pending   slow   4m",
        json!({"kind": "PersistentVolumeClaim", "spec": {"storageClassName": "slow"}}),
    );
    check(
        "v1beta1.metrics.k8s.io  mon/metrics  False (MissingEndpoints)  5m",
        json!({"kind": "APIService", "columns": {"AVAILABLE": "False (MissingEndpoints)"}}),
    );
    check("NAME  STATUS  AGE\nshop  Terminating  5d", json!({"kind": "Namespace", "status": {"phase": "Terminating"}}));
    check(
        "scheduler  Unhealthy  Get x: refused",
        json!({"kind": "ComponentStatus", "columns": {"STATUS": "Unhealthy"}}),
    );
    assert_eq!(read("$ kubectl get ip\nWhat did you expect here\nabout 1/2 Of them").object_count(), 0);
}

#[test]
fn helm_releases() {
    let list = "NAME\tNAMESPACE\tREVISION\tUPDATED   \tSTATUS\tCHART\tAPP VERSION\nshop\tprod\t7\t2024-03-01 11:00:00.5 +0100 CET\tpending-upgrade\tshop-1.0\t1";
    let release = &read(list).releases[0];
    assert_eq!((&*release.name, release.revision, &*release.status), ("shop", 7, "pending-upgrade"));
    assert_eq!(release.updated, Moment::At(1_709_287_200));
    assert_eq!(
        read("NAME: shop\nNAMESPACE: prod\nSTATUS: pending-install\nREVISION: 1").releases[0].status,
        "pending-install"
    );
    assert_eq!(read("8 Fri Mar 1 11:00:00 2024 pending-rollback shop-1.0 1 Rollback to 6").releases[0].revision, 8);
}

#[test]
fn every_layout_of_an_event() {
    let message = "Error: secret \"a\" not found";
    for (before, after, kind, name, count) in [
        ("  Warning  Failed  2m (x4 over 9m)  kubelet  ", "", "Pod", "", 4),
        ("Warning Failed 2m (x4 over 9m) kubelet, node-a ", "", "Pod", "", 4),
        ("  Warning  Failed  2m  kubelet  spec.containers{app}: ", "", "Pod", "", 0),
        ("2m   Warning   Failed   pod/web-0   ", "", "Pod", "web-0", 0),
        ("shop   2m (x4 over 9m)   Warning   Failed   Pod/web-0   ", "", "Pod", "web-0", 4),
        (
            "2m  Warning  Failed  pod/web-0  spec.containers{app}  kubelet, node-a  ",
            "  9m  4  web-0.17b8c0ffee000001",
            "Pod",
            "web-0",
            4,
        ),
        ("2m   Warning   Failed   Pod   ", "", "Pod", "", 0),
        (
            "2m  9m  4  web-0.17b8c0ffee000001  Pod  spec.containers{app}  Warning  Failed  kubelet, node-a  ",
            "",
            "Pod",
            "web-0",
            4,
        ),
        ("  9m\t\t2m\t4\t{kubelet node-a}\tspec.containers{app}\tWarning\t\tFailed\t", "", "Pod", "", 4),
        ("| Warning | Failed | 2m | kubelet | ", " |", "Pod", "", 0),
        ("Warning\tFailed\t2 minutes ago\tkubelet\t", "", "Pod", "", 0),
        ("All I get is `Warning  Failed  2m  kubelet  ", "` and no more", "Pod", "", 0),
        ("2m,Warning,Failed,pod/web-0,", "", "Pod", "web-0", 0),
    ] {
        let snapshot = read(&format!("{before}{message}{after}"));
        let [event] = &snapshot.events[..] else { panic!("no event in {before}") };
        let seen = (&*event.about.kind, &*event.about.name, event.count, event.last, &*event.reason, &*event.message);
        assert_eq!(seen, (kind, name, count, Moment::Ago(120), "Failed", message), "{before}");
    }
    assert!(read("Warning Signs are everywhere\nNormal Pods start fine").events.is_empty());
}

#[test]
fn events_tell_what_they_are_about() {
    let pod = "Normal Scheduled 3m default-scheduler Successfully assigned shop/web-0 to node-a\nWarning BackOff 1m kubelet Back-off pulling image \"x\"";
    assert_eq!(read(pod).events[1].about.to_string(), "Pod shop/web-0");
    let set = "Warning FailedCreate 1m replicaset-controller Error creating: pods \"web-5d8f-\" is forbidden: no";
    assert_eq!(read(set).events[0].about.to_string(), "ReplicaSet web-5d8f");
    let logged = r#"I0301 10:00:00.000000 1 event.go:291] "Event occurred" object="shop/db" kind="StatefulSet" type="Warning" reason="FailedCreate" message="pods \"db-0\" is forbidden""#;
    let event = &read(logged).events[0];
    assert_eq!((&*event.about.to_string(), &*event.message), ("StatefulSet shop/db", "pods \"db-0\" is forbidden"));
}

#[test]
fn a_word_that_only_looks_like_a_cell_is_none_and_loses_no_message() {
    for word in ["containers{app}", "\"spec.containers{app}\"", "spec.containers{app", "{kubelet", "?,"] {
        let snapshot = read(&format!("2m {word} Warning Failed kubelet Error: ErrImagePull"));
        assert!(snapshot.events.iter().all(|event| event.container.is_empty()), "{word}");
        let messages = snapshot.events.iter().map(|event| &event.message);
        let mut texts = messages.chain(snapshot.remarks.iter().map(|remark| &remark.text));
        assert!(texts.any(|text| text.contains("ErrImagePull")), "{word}");
    }
}
