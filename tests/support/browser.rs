//! Headless Chromium, driven through chromedriver, which must be on the PATH.

use super::{eventually, free_port};
use base64::Engine;
use serde_json::{Value, json};
use std::path::Path;
use std::process::{Child, Command, Stdio};

/// WebDriver's codes for keys that type no character.
pub mod key {
    pub const SHIFT: char = '\u{e008}';
    pub const ENTER: char = '\u{e007}';
    pub const RIGHT: char = '\u{e014}';
    pub const END: char = '\u{e010}';
    pub const CONTROL: char = '\u{e009}';
    pub const ALT: char = '\u{e00a}';
    pub const ESCAPE: char = '\u{e00c}';
    pub const PAGE_UP: char = '\u{e00e}';
    pub const PAGE_DOWN: char = '\u{e00f}';
    pub const HOME: char = '\u{e011}';
    pub const LEFT: char = '\u{e012}';
    pub const DOWN: char = '\u{e015}';
}

pub struct Browser {
    driver: Child,
    base: String,
}

impl Browser {
    pub fn open(width: u32, height: u32) -> Browser {
        let port = free_port();
        let driver = Command::new("chromedriver")
            .arg(format!("--port={port}"))
            .stdout(Stdio::null())
            .spawn();
        let driver = driver.expect("browser tests need chromium and chromedriver");
        let mut browser = Browser {
            driver,
            base: format!("http://127.0.0.1:{port}"),
        };
        eventually("chromedriver", || {
            std::net::TcpStream::connect(("127.0.0.1", port)).ok()
        });

        let quiet = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking \
            --disable-component-update --disable-sync --disable-dev-shm-usage";
        let mut arguments: Vec<&str> = quiet.split_whitespace().collect();
        // A page that needs the network fails here as it would in a classroom without one.
        arguments.push("--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1");
        if Command::new("id")
            .arg("-u")
            .output()
            .is_ok_and(|id| id.stdout == b"0\n")
        {
            arguments.push("--no-sandbox");
        }
        let options = json!({"alwaysMatch": {"goog:chromeOptions": {"args": arguments}}});
        let session = browser.post("session", json!({"capabilities": options}));
        browser.base += &format!("/session/{}", session["sessionId"].as_str().unwrap());
        browser.resize(width, height);
        browser
    }

    /// Sets the size of the page itself, without the window's frame.
    pub fn resize(&self, width: u32, height: u32) {
        let size =
            json!({"width": width, "height": height, "deviceScaleFactor": 1, "mobile": false});
        self.devtools("Emulation.setDeviceMetricsOverride", size);
    }

    pub fn devtools(&self, method: &str, params: Value) -> Value {
        self.post("goog/cdp/execute", json!({"cmd": method, "params": params}))
    }

    pub fn visit(&self, url: &str) {
        self.post("url", json!({"url": url}));
    }

    /// The value of a JavaScript expression, in which `all(selector)` lists elements.
    #[track_caller]
    pub fn value(&self, expression: &str) -> Value {
        let script =
            format!("const all = s => [...document.querySelectorAll(s)]; return {expression};");
        self.post("execute/sync", json!({"script": script, "args": []}))
    }

    /// Waits until a JavaScript expression is truthy.
    #[track_caller]
    pub fn until(&self, expression: &str) {
        eventually(expression, || {
            (self.value(&format!("Boolean({expression})")) == true).then_some(())
        });
    }

    /// Clicks, with the real mouse, the element that a JavaScript expression gives.
    #[track_caller]
    pub fn click(&self, expression: &str) {
        self.until(expression);
        self.value(&format!(
            "({expression}).scrollIntoView({{block: 'center'}})"
        ));
        let element = self.value(expression);
        let id = element
            .as_object()
            .and_then(|element| element.values().next()?.as_str());
        self.post(&format!("element/{}/click", id.unwrap()), json!({}));
    }

    /// Drags an element from its middle, so many pixels to the right.
    pub fn drag(&self, expression: &str, pixels: i32) {
        let actions = json!([
            {"type": "pointerMove", "origin": self.value(expression), "x": 0, "y": 0},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerMove", "origin": "pointer", "x": pixels, "y": 0},
            {"type": "pointerUp", "button": 0},
        ]);
        self.post(
            "actions",
            json!({"actions": [{"type": "pointer", "id": "mouse", "actions": actions}]}),
        );
    }

    /// Enters text at the cursor, with no brackets closed by the editor.
    pub fn write(&self, text: &str) {
        self.devtools("Input.insertText", json!({"text": text}));
    }

    /// Opens an empty tab in front, and returns the one that it hides.
    pub fn new_tab(&self) -> Value {
        let hidden =
            self.devtools("Target.getTargetInfo", json!({}))["targetInfo"]["targetId"].take();
        self.switch_to(&self.post("window/new", json!({"type": "tab"}))["handle"]);
        hidden
    }

    pub fn switch_to(&self, tab: &Value) {
        self.post("window", json!({"handle": tab}));
    }

    /// Presses keys together, and releases them.
    pub fn press(&self, keys: &[char]) {
        let strokes = ["keyDown", "keyUp"].map(|stroke| {
            keys.iter()
                .map(move |key| json!({"type": stroke, "value": key}))
        });
        let actions: Vec<Value> = strokes.into_iter().flatten().collect();
        self.post(
            "actions",
            json!({"actions": [{"type": "key", "id": "keys", "actions": actions}]}),
        );
    }

    pub fn screenshot(&self, path: &Path) {
        let shot = self.devtools("Page.captureScreenshot", json!({}));
        let png = base64::engine::general_purpose::STANDARD.decode(shot["data"].as_str().unwrap());
        std::fs::write(path, png.unwrap()).unwrap();
    }

    #[track_caller]
    pub fn post(&self, path: &str, body: Value) -> Value {
        let request = ureq::post(format!("{}/{path}", self.base)).config();
        let mut response = request
            .http_status_as_error(false)
            .proxy(None)
            .build()
            .send_json(&body)
            .unwrap();
        let mut reply: Value = response.body_mut().read_json().unwrap();
        assert!(
            response.status().is_success(),
            "{path} {body}: {}",
            reply["value"]["message"]
        );
        reply["value"].take()
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        ureq::delete(&self.base)
            .config()
            .proxy(None)
            .build()
            .call()
            .ok();
        self.driver.kill().ok();
        self.driver.wait().ok();
    }
}
