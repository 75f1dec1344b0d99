"""Starts a kernel through jupyter_client, then answers one JSON request a line.

Usage: kernel_driver.py ARGV...   (the kernel's command, with {connection_file} in it)
"""

import json
import re
import subprocess
import sys
import time
from typing import Any

from jupyter_client import BlockingKernelClient, KernelManager
from jupyter_client.kernelspec import KernelSpec

Json = dict[str, Any]


def send(client: BlockingKernelClient, code: str, cell_id: str | None = None) -> str:
    content = {"code": code, "silent": False, "allow_stdin": True, "stop_on_error": True}
    message = client.session.msg("execute_request", content, metadata={"cellId": cell_id})
    client.shell_channel.send(message)
    return message["header"]["msg_id"]


def collect(client: BlockingKernelClient, sent: str) -> Json:
    seen: Json = {"text": "", "html": "", "problems": "", "error": ""}
    while True:
        message = client.get_iopub_msg(timeout=600)
        content = message["content"]
        if message["parent_header"].get("msg_id") != sent:
            continue
        if content.get("execution_state") == "idle":
            break
        stream = "problems" if content.get("name") == "stderr" else "text"
        seen[stream] += content.get("text", "")
        seen["problems"] += content.get("evalue", "")
        seen["error"] += re.sub(r"\x1b\[[\d;]*m", "", "\n".join(content.get("traceback", [])))
        seen["text"] += content.get("data", {}).get("text/plain", "")
        seen["html"] += content.get("data", {}).get("text/html", "")
    while (message := client.get_shell_msg(timeout=600))["parent_header"]["msg_id"] != sent:
        pass
    return {**seen, "status": message["content"]["status"]}


def answer(manager: KernelManager, client: BlockingKernelClient, request: Json) -> Json:
    if "complete" in request:
        return client.complete(request["complete"], reply=True, timeout=600)["content"]
    if "inspect" in request:
        return client.inspect(request["inspect"], request["at"], reply=True, timeout=600)["content"]
    if "interrupt" in request:
        manager.interrupt_kernel()
        return {}
    if "send" in request:
        return {"sent": send(client, request["send"])}
    if "collect" in request:
        return collect(client, request["collect"])
    if "input" in request:
        prompt = client.get_stdin_msg(timeout=600)["content"]["prompt"]
        client.input(request["input"])
        return {"prompt": prompt}
    return collect(client, send(client, request["run"], request.get("cell")))


def reply(start: float, content: Json) -> None:
    print(json.dumps({**content, "seconds": time.perf_counter() - start}), flush=True)


def main() -> None:
    manager = KernelManager()
    manager._kernel_spec = KernelSpec(argv=sys.argv[1:], interrupt_mode="message")
    start = time.perf_counter()
    manager.start_kernel(stdout=subprocess.DEVNULL)
    client = manager.client()
    try:
        client.start_channels()
        client.wait_for_ready(timeout=600)
        reply(start, {"pid": manager.provisioner.pid})
        for line in sys.stdin:
            start = time.perf_counter()
            reply(start, answer(manager, client, json.loads(line)))
    finally:
        client.stop_channels()
        manager.shutdown_kernel()


main()
