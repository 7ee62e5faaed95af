//! Getting and using a model, with a toy one from a hub on loopback. The real one is in `tests/e2e`.

use std::{
    io::{BufRead, BufReader, Write},
    net::TcpListener,
    sync::mpsc,
    thread,
};

use serde_json::{Value, json};

use super::{GARAGE, best, library};
use crate::harness::{Ponto, assert_says};

/// A BERT of no layers, to which "zorp" means "garage" and every other word means nothing.
fn toy_model() -> [(&'static str, Vec<u8>); 3] {
    let config = json!({
        "vocab_size": 3, "hidden_size": 2, "num_hidden_layers": 0, "num_attention_heads": 1, "intermediate_size": 1,
        "hidden_act": "gelu", "hidden_dropout_prob": 0, "max_position_embeddings": 128, "type_vocab_size": 1,
        "initializer_range": 0, "layer_norm_eps": 1e-12, "pad_token_id": 0
    });
    let vocabulary = json!({ "type": "WordLevel", "unk_token": "?", "vocab": { "?": 0, "garage": 1, "zorp": 2 } });
    let tokenizer = json!({ "pre_tokenizer": { "type": "Whitespace" }, "model": vocabulary });
    let tensors: [(&str, &[usize], Vec<f32>); 5] = [
        ("word_embeddings.weight", &[3, 2], vec![0.0, 0.0, 1.0, -1.0, 1.0, -1.0]),
        ("position_embeddings.weight", &[128, 2], vec![0.0; 256]),
        ("token_type_embeddings.weight", &[1, 2], vec![0.0; 2]),
        ("LayerNorm.weight", &[2], vec![1.0; 2]),
        ("LayerNorm.bias", &[2], vec![0.0; 2]),
    ];
    let (mut header, mut data) = (json!({}), Vec::new());
    for (name, shape, values) in tensors {
        let offsets = [data.len(), data.len() + 4 * values.len()];
        header[format!("embeddings.{name}")] = json!({ "dtype": "F32", "shape": shape, "data_offsets": offsets });
        data.extend(values.into_iter().flat_map(f32::to_le_bytes));
    }
    let header = header.to_string().into_bytes();
    let weights = [(header.len() as u64).to_le_bytes().to_vec(), header, data].concat();
    [
        ("config.json", config.to_string().into()),
        ("tokenizer.json", tokenizer.to_string().into()),
        ("model.safetensors", weights),
    ]
}

/// It breaks off the first download of the weights. Gives the paths that are asked for.
fn with_hub(ponto: &mut Ponto) -> mpsc::Receiver<String> {
    let (listener, (sender, asked)) = (TcpListener::bind("127.0.0.1:0").unwrap(), mpsc::channel());
    ponto.environment.push(("HF_ENDPOINT", format!("http://{}", listener.local_addr().unwrap())));
    ponto.environment.push(("HOME", ponto.path("home").display().to_string()));
    thread::spawn(move || {
        let mut has_broken_off = false;
        for mut stream in listener.incoming().flatten() {
            let head: Vec<String> =
                BufReader::new(&stream).lines().map_while(Result::ok).take_while(|it| !it.is_empty()).collect();
            let path = head[0].split(' ').nth(1).unwrap();
            sender.send(path.to_owned()).unwrap();
            let file = toy_model().into_iter().find(|(name, _)| path.ends_with(name) && !path.contains("nothing"));
            let (status, body) = file.map_or(("404 Not Found", Vec::new()), |(_, body)| ("200 OK", body));
            let is_cut = path.ends_with("safetensors") && !std::mem::replace(&mut has_broken_off, true);
            write!(stream, "HTTP/1.1 {status}\r\nContent-Length: {}\r\nConnection: close\r\n\r\n", body.len()).unwrap();
            stream.write_all(&body[..body.len() - usize::from(is_cut)]).unwrap();
        }
    });
    asked
}

fn with_folder(ponto: &Ponto, folder: &str) {
    toy_model().iter().for_each(|(name, bytes)| ponto.write(&format!("data/{folder}/{name}"), bytes));
    ponto.write("data/ponto.toml", format!("[search]\nmodel = \"{folder}\""));
}

#[test]
fn only_a_pull_downloads_and_from_then_on_even_a_running_server_is_hybrid() {
    let mut ponto = library();
    let asked = with_hub(&mut ponto);
    let mut server = ponto.serve(&[]);
    let mut ask = || server.call("consultar_politica", json!({ "pergunta": "zorp" }));
    ponto.ok(&["policy", "add", "docs"]);
    assert_eq!((ask()["found"].take(), asked.try_iter().count()), (json!(false), 0));

    assert!(crate::harness::text(&ponto.run(&["doctor"]).stdout).contains("`ponto model pull` downloads"));
    ponto.fails(&["model", "pull"], "model_unavailable", "try again");
    assert_eq!((ask()["mode"].take(), asked.try_iter().count()), (json!("keyword"), 3));
    ponto.ok(&["model", "pull"]);
    let weights = "/ibm-granite/granite-embedding-107m-multilingual/resolve/main/model.safetensors";
    assert_eq!(asked.try_iter().collect::<Vec<_>>(), [weights]);
    assert_eq!((ask()["mode"].take(), ask()["passages"][0]["section"].take()), (json!("hybrid"), json!("Parking")));
    assert_eq!(ponto.ok(&["model", "pull"])["downloaded_bytes"], 0);

    ponto.write("data/ponto.toml", "[search]\nmodel = \"nobody/nothing\"");
    ponto.fails(&["model", "pull"], "model_unavailable", "404");
    ponto.write("data/ponto.toml", "[search]\nmodel = \"a/b?c\"");
    ponto.fails(&["model", "pull"], "invalid_config", "neither owner/name nor a folder");
}

#[test]
fn vectors_are_kept_by_model_and_made_only_for_passages_that_changed() {
    let ponto = library();
    let vectors = || {
        let sql = "SELECT group_concat(model || rowid, ' ' ORDER BY rowid) FROM vectors";
        ponto.sqlite().query_row(sql, [], |row| row.get::<_, String>(0)).unwrap()
    };
    with_folder(&ponto, "a");
    assert_eq!(best(&ponto, "zorp"), "Parking");
    ponto.write("docs/office/facilities.md", GARAGE.replace("theft", "fire"));
    ponto.ok(&["policy", "add", "docs"]);
    assert_eq!(vectors(), "a1 a3 a4 a5 a6");
    with_folder(&ponto, "b");
    assert_eq!((best(&ponto, "zorp"), vectors().matches('b').count()), (json!("Parking"), 5));

    ponto.write("data/ponto.toml", "[search]\nmodel = \"b\"\nmin_score = 0.9");
    assert_eq!(best(&ponto, "zorp"), Value::Null);
}

#[test]
fn a_damaged_model_leaves_the_search_by_keyword_and_says_so() {
    let ponto = library();
    for name in ["config.json", "tokenizer.json", "model.safetensors"] {
        with_folder(&ponto, "a");
        ponto.write(&format!("data/a/{name}"), "{");
        let answer = ponto.ok(&["policy", "search", "garage"]);
        assert_eq!((&answer["found"], &answer["mode"]), (&json!(true), &json!("keyword")));
        assert_says(&answer["result"], "cannot be used");
    }
}
