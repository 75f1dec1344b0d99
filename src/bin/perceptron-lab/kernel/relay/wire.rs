//! Jupyter's sockets on both sides of the relay, as one queue of what has arrived.

use anyhow::{Context, Result};
use jupyter_zmq_client as jupyter;
use jupyter_zmq_client::{Connection, ConnectionInfo, JupyterMessage, RawMessage};
use jupyter_zmq_client::{JupyterMessageContent, UnknownMessage};
use serde_json::{Map, Value};
use std::collections::HashMap;
use std::path::Path;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;
use tokio::runtime::Runtime;
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};
use zeromq::{SocketRecv, SocketSend};

/// The pause after a socket's error, as when a client has gone.
const RETRY: Duration = Duration::from_millis(10);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Side {
    /// JupyterLab, or another front end.
    Front,
    Evcxr,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Channel {
    Shell,
    Control,
    Stdin,
    IoPub,
}

/// A message whose content stays plain JSON, so that passing it on loses nothing.
pub struct Message(pub JupyterMessage);

impl Message {
    pub fn new(kind: &str, content: Value, parent: Option<&Message>) -> Message {
        let msg_type = kind.to_owned();
        let content = JupyterMessageContent::UnknownMessage(UnknownMessage { msg_type, content });
        Message(JupyterMessage::new(content, parent.map(|parent| &parent.0)))
    }

    pub fn kind(&self) -> &str {
        &self.0.header.msg_type
    }

    pub fn content(&self) -> &Value {
        match &self.0.content {
            JupyterMessageContent::UnknownMessage(plain) => &plain.content,
            _ => &Value::Null,
        }
    }

    pub fn change_content(&mut self, change: fn(&mut Value)) {
        if let JupyterMessageContent::UnknownMessage(plain) = &mut self.0.content {
            change(&mut plain.content);
        }
    }

    fn parse(raw: RawMessage) -> Result<Message> {
        let mut header: Map<String, Value> = serde_json::from_slice(&raw.jparts[0])?;
        // Not every client gives one.
        header.entry("username").or_insert("".into());
        let header: jupyter::Header = serde_json::from_value(header.into())?;
        let content = serde_json::from_slice(&raw.jparts[3])?;
        Ok(Message(JupyterMessage {
            content: Message::new(&header.msg_type, content, None).0.content,
            header,
            parent_header: serde_json::from_slice(&raw.jparts[1]).ok(),
            metadata: serde_json::from_slice(&raw.jparts[2])?,
            buffers: raw.jparts[4..].to_vec(),
            zmq_identities: raw.zmq_identities,
            channel: None,
        }))
    }
}

pub type Arrival = (Side, Channel, Message);

pub struct Wire {
    runtime: Runtime,
    front: ConnectionInfo,
    inbox: (Sender<Arrival>, Receiver<Arrival>),
    outboxes: HashMap<(Side, Channel), UnboundedSender<Message>>,
}

impl Wire {
    /// Takes the ports that the front end has chosen. Until then any program might.
    pub fn listen(connection_file: &Path) -> Result<Wire> {
        use {Channel::*, Side::Front};
        let front: ConnectionInfo = serde_json::from_slice(&std::fs::read(connection_file)?)
            .with_context(|| format!("cannot read {}", connection_file.display()))?;
        let mut runtime = tokio::runtime::Builder::new_multi_thread();
        let mut wire = Wire {
            runtime: runtime.worker_threads(1).enable_all().build()?,
            inbox: mpsc::channel(),
            outboxes: HashMap::new(),
            front: front.clone(),
        };
        let listening = wire.runtime.handle().clone().block_on(async {
            let shell = jupyter::create_kernel_shell_connection(&front, "").await?;
            wire.attach(Front, Shell, shell);
            let control = jupyter::create_kernel_control_connection(&front, "").await?;
            wire.attach(Front, Control, control);
            let stdin = jupyter::create_kernel_stdin_connection(&front, "").await?;
            wire.attach(Front, Stdin, stdin);
            wire.publish_on(jupyter::create_kernel_iopub_connection(&front, "").await?);
            let mut heart = jupyter::create_kernel_heartbeat_connection(&front).await?;
            tokio::spawn(async move {
                loop {
                    if heart.single_heartbeat().await.is_err() {
                        tokio::time::sleep(RETRY).await;
                    }
                }
            });
            jupyter::Result::Ok(())
        });
        listening.context("cannot open the kernel's ports")?;
        Ok(wire)
    }

    /// Free ports for evcxr on the same address, so that whatever guards the kernel's guards these.
    pub fn ports_for_evcxr(&self) -> Result<ConnectionInfo> {
        let mut evcxr = self.front.clone();
        let ports = self
            .runtime
            .block_on(jupyter::peek_ports(evcxr.ip.parse()?, 5))?;
        [
            evcxr.shell_port,
            evcxr.control_port,
            evcxr.stdin_port,
            evcxr.iopub_port,
            evcxr.hb_port,
        ] = ports[..].try_into()?;
        Ok(evcxr)
    }

    pub fn connect(&mut self, evcxr: &ConnectionInfo) -> Result<()> {
        use {Channel::*, Side::Evcxr};
        let connected = self.runtime.handle().clone().block_on(async {
            // evcxr asks for input from whoever sent the cell, so both sockets have one identity.
            let relay = || jupyter::peer_identity_for_session("relay");
            let shell = jupyter::create_client_shell_connection_with_identity(evcxr, "", relay()?);
            self.attach(Evcxr, Shell, shell.await?);
            let stdin = jupyter::create_client_stdin_connection_with_identity(evcxr, "", relay()?);
            self.attach(Evcxr, Stdin, stdin.await?);
            let control = jupyter::create_client_control_connection(evcxr, "").await?;
            self.attach(Evcxr, Control, control);
            self.listen_on(jupyter::create_client_iopub_connection(evcxr, "", "").await?);
            jupyter::Result::Ok(())
        });
        connected.context("cannot reach evcxr")
    }

    pub fn send(&self, side: Side, channel: Channel, message: Message) {
        if let Some(outbox) = self.outboxes.get(&(side, channel)) {
            outbox.send(message).ok();
        }
    }

    pub fn receive(&self, patience: Duration) -> Option<Arrival> {
        self.inbox.1.recv_timeout(patience).ok()
    }

    fn attach<S>(&mut self, side: Side, channel: Channel, mut connection: Connection<S>)
    where
        S: SocketSend + SocketRecv + Send + 'static,
    {
        let (inbox, (outbox, mut outgoing)) = (self.inbox.0.clone(), unbounded_channel());
        self.outboxes.insert((side, channel), outbox);
        self.runtime.spawn(async move {
            loop {
                tokio::select! {
                    Some(message) = outgoing.recv() => write(&mut connection, message).await,
                    message = read(&mut connection) => drop(inbox.send((side, channel, message))),
                }
            }
        });
    }

    fn publish_on(&mut self, mut connection: jupyter::KernelIoPubConnection) {
        let (outbox, mut outgoing) = unbounded_channel();
        self.outboxes.insert((Side::Front, Channel::IoPub), outbox);
        self.runtime.spawn(async move {
            while let Some(message) = outgoing.recv().await {
                write(&mut connection, message).await;
            }
        });
    }

    fn listen_on(&self, mut connection: jupyter::ClientIoPubConnection) {
        let inbox = self.inbox.0.clone();
        self.runtime.spawn(async move {
            loop {
                let message = read(&mut connection).await;
                inbox.send((Side::Evcxr, Channel::IoPub, message)).ok();
            }
        });
    }
}

/// The next message that is well formed and rightly signed.
async fn read<S: SocketRecv>(connection: &mut Connection<S>) -> Message {
    loop {
        let Ok(frames) = connection.socket.recv().await else {
            tokio::time::sleep(RETRY).await;
            continue;
        };
        let raw = RawMessage::from_multipart(frames, &connection.mac);
        match raw.map_err(Into::into).and_then(Message::parse) {
            Ok(message) => return message,
            Err(error) => eprintln!("The kernel ignored a message: {error:#}"),
        }
    }
}

async fn write<S: SocketSend>(connection: &mut Connection<S>, message: Message) {
    // Front ends know the replies to their own requests by the session.
    connection.session_id = message.0.header.session.clone();
    // A front end that has gone needs no reply.
    connection.send(message.0).await.ok();
}
