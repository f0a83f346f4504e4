use std::collections::HashSet;

use serde_json::{Value, json};

use crate::client::Client;
use crate::hall::Hall;

const API: &str = "/api/v1/events/invented-open";

#[test]
fn a_result_is_saved_only_over_what_the_caller_saw() {
    let hall = Hall::new(2, &[]);
    hall.play(1, &[]);
    let script = Client::with_token(
        &hall.server.address,
        &hall.site.run(&["token", "create", "scores"]),
    );
    let put = |body: Value| script.json("PUT", &format!("{API}/rounds/1/boards/1/result"), &body);
    assert_eq!(
        put(json!({"result": "1-0", "previous": null})).value()["result"],
        "1-0"
    );
    assert_eq!(put(json!({"result": "1-0", "previous": null})).status, 200);
    let conflict = put(json!({"result": "0-1", "previous": null}));
    assert_eq!(
        (
            conflict.value()["status"].as_u64(),
            conflict.headers["content-type"].to_str().unwrap()
        ),
        (Some(409), "application/problem+json")
    );
    assert_eq!(
        [
            json!({"result": "2-0"}),
            json!({"previous": "1-0"}),
            json!([])
        ]
        .map(|body| put(body).status),
        [422; 3]
    );
    assert_eq!(put(json!({"result": "0-1", "previous": "1-0"})).status, 200);
    hall.site.run(&["token", "revoke", "1"]);
    assert_eq!(put(json!({"result": "1-0", "previous": "0-1"})).status, 401);
    assert_eq!(hall.export("results", "second_points"), ["1"]);
}

#[test]
fn lists_come_in_pages_with_etags() {
    let hall = Hall::new(1, &[]);
    let script = Client::with_token(
        &hall.server.address,
        &hall
            .site
            .run(&["token", "create", "entries", "--role", "organiser"]),
    );
    let entrants: Value = (0..250)
        .map(|number| json!({"name": format!("Invented {number}")}))
        .collect();
    assert_eq!(
        script
            .json("POST", &format!("{API}/entrants"), &entrants)
            .value()["added"],
        250
    );
    let first = script.get(&format!("{API}/entrants"));
    let second = script.get(first.value()["next"].as_str().unwrap()).value();
    assert_eq!(
        (second["items"].as_array().unwrap().len(), &second["next"]),
        (51, &Value::Null)
    );
    assert_eq!(
        script
            .with_header("if-none-match", first.headers["etag"].to_str().unwrap())
            .get(&first.path)
            .status,
        304
    );
}

/// The parts of JSON Schema that the document uses. An object may have no field that its schema lacks.
fn conforms(value: &Value, schema: &Value, document: &Value) -> bool {
    let resolve = |schema: &Value| {
        schema["$ref"].as_str().map_or(schema.clone(), |path| {
            document.pointer(&path[1..]).unwrap().clone()
        })
    };
    let schema = resolve(schema);
    let parts = schema["allOf"].as_array().map_or_else(
        || vec![schema.clone()],
        |parts| parts.iter().map(resolve).collect(),
    );
    let allows = |kind: &str| {
        parts.iter().all(|part| {
            part["type"] == kind
                || part["type"]
                    .as_array()
                    .is_some_and(|kinds| kinds.contains(&kind.into()))
        })
    };
    match value {
        Value::Object(fields) => {
            let of = |name: &str| {
                parts.iter().find_map(|part| {
                    part["properties"]
                        .get(name)
                        .or(part.get("additionalProperties"))
                })
            };
            let mut required = parts
                .iter()
                .filter_map(|part| part["required"].as_array())
                .flatten();
            required.all(|name| fields.contains_key(name.as_str().unwrap()))
                && fields.iter().all(|(name, value)| {
                    of(name).is_some_and(|schema| conforms(value, schema, document))
                })
        }
        Value::Array(items) => {
            allows("array")
                && items
                    .iter()
                    .all(|item| conforms(item, &schema["items"], document))
        }
        Value::Number(number) => allows("number") || !number.is_f64() && allows("integer"),
        Value::String(_) => allows("string"),
        Value::Bool(_) => allows("boolean"),
        Value::Null => allows("null"),
    }
}

#[test]
fn the_openapi_document_describes_every_call_truly() {
    let hall = Hall::empty();
    hall.chief
        .post(
            "/festivals/new",
            &[
                ("title", "Invented Open"),
                ("starts", "2026-08-22"),
                ("contest", "pentamind"),
            ],
        )
        .ok();
    let file = "Date,Round,First,Second,Result\n2026-08-22,1,Ama,Baraka,26:22\n,1,Camila,bye,1";
    hall.site.import(
        file,
        &[
            "--event",
            "Earlier",
            "--game",
            "oware",
            "--festival",
            "invented-open",
            "--finish",
        ],
    );
    hall.create(&[]);
    hall.site
        .import(file, &["--event", "Invented Open", "--game", "oware"]);
    let script = Client::with_token(
        &hall.server.address,
        &hall
            .site
            .run(&["token", "create", "all", "--role", "organiser"]),
    );
    let document = hall.visitor.get("/api/v1/openapi.json").value();
    let routes = mancala_arbiter::web::routes();
    let mut calls: Vec<_> = routes
        .list()
        .filter(|(_, path)| path.starts_with("/api/") && !path.ends_with(".json"))
        .collect();
    assert_eq!(
        calls.len(),
        document["paths"]
            .as_object()
            .unwrap()
            .values()
            .map(|path| path.as_object().unwrap().len())
            .sum::<usize>()
    );
    calls.sort_by_key(|(method, _)| *method == "GET");
    for (method, pattern) in calls {
        let operation = &document["paths"][pattern][method.to_lowercase()];
        let path = ["{round}", "{board}", "{game}", "{player}", "{entrant}"]
            .iter()
            .fold(pattern.replace("{slug}", "invented-open"), |path, part| {
                path.replace(part, "1")
            });
        let body = match path.rsplit('/').next().unwrap() {
            "result" => json!({"result": "1/2-1/2", "previous": "1-0"}).to_string(),
            "record" => json!({"moves": "B e D c+3"}).to_string(),
            "sides" => json!({"first": 1, "second": 2}).to_string(),
            "rulings" => {
                json!({"rulings": {"guest": true}, "previous": {}, "reason": "Visitor"}).to_string()
            }
            "ties" => json!({"by": "lot", "entrants": [1, 2], "reason": "Level"}).to_string(),
            "entrants" => json!([{"name": "Dana"}]).to_string(),
            _ => file.replace("26:22", "27:21"),
        };
        let answer = script
            .send(
                method,
                &format!("{path}?event-name=Earlier"),
                "application/json",
                body.as_bytes(),
            )
            .ok();
        let schema = |status: &str| {
            operation["responses"][status]["content"]
                .as_object()
                .unwrap()
                .values()
                .next()
                .unwrap()["schema"]
                .clone()
        };
        assert!(
            conforms(&answer.value(), &schema("200"), &document),
            "{method} {pattern}: {}",
            answer.body
        );
        let refusal = Client::with_token(&hall.server.address, "wrong").send(
            method,
            &path,
            "application/json",
            b"",
        );
        assert!(
            conforms(&refusal.value(), &schema("4XX"), &document)
                && !conforms(&refusal.value(), &schema("200"), &document)
        );
    }
}

#[test]
fn the_openapi_document_has_descriptions_unique_ids_and_problem_details() {
    let hall = Hall::empty();
    let document = hall.visitor.get("/api/v1/openapi.json").value();
    let mut ids = HashSet::new();
    for (path, item) in document["paths"].as_object().unwrap() {
        for operation in item.as_object().unwrap().values() {
            let id = operation["operationId"].as_str().unwrap();
            assert!(ids.insert(id), "{id} is used twice");
            let responses = &operation["responses"];
            for response in responses.as_object().unwrap().values() {
                assert_ne!(response["description"].as_str().expect(path), "");
            }
            let problem = json!({"schema": {"$ref": "#/components/schemas/Problem"}});
            for status in ["4XX", "500", "503"] {
                let content = &responses[status]["content"];
                assert_eq!(*content, json!({"application/problem+json": problem}));
            }
        }
    }
    assert!(!ids.is_empty());
}
