"""A history that only grows, as the API demands."""

import json
from typing import Any

from harness.agent.client import Json, Reply
from harness.text.secrets import redact_credentials

CHARS_PER_TOKEN = 3  # a cautious figure for code


def text_block(text: str) -> Json:
    return {"type": "text", "text": sendable(text)}


def result_block(call: Json, text: str, *, failed: bool) -> Json:
    content = sendable(text.strip("\n") or "(no output)")
    return {
        "type": "tool_result",
        "tool_use_id": call["id"],
        "content": content,
        "is_error": failed,
    }


def sendable(text: str) -> str:
    return redact_credentials(text).encode(errors="replace").decode()


def clip(text: str, limit: int) -> str:
    """Keep both ends: a test run has its verdict last."""
    if len(text) <= limit:
        return text
    half = max(limit // 2, 1)
    return f"{text[:half]}\n[{len(text) - 2 * half:,} characters left out]\n{text[-half:]}"


def estimate(value: Any) -> int:
    return len(json.dumps(value, ensure_ascii=False)) // CHARS_PER_TOKEN


class Conversation:
    def __init__(self, opening: str, overhead: int) -> None:
        """`overhead` is the tokens of the system prompt and the tools."""
        self.messages: list[Json] = []
        self.tokens = overhead
        self.add([text_block(opening)])

    def add(self, blocks: list[Json]) -> None:
        self.messages.append({"role": "user", "content": blocks})
        self.tokens += estimate(blocks)

    def add_reply(self, reply: Reply) -> None:
        if reply.blocks:
            self.messages.append({"role": "assistant", "content": reply.blocks})
        self.tokens = sum(reply.usage) or self.tokens + estimate(reply.blocks)

    def retell(self, limit: int) -> str:
        """All after the opening as plain text, each call on one entry with its result."""
        blocks = [block for message in self.messages[1:] for block in message["content"]]
        results = {b["tool_use_id"]: b["content"] for b in blocks if b["type"] == "tool_result"}
        entries = [
            block["text"]
            if block["type"] == "text"
            else f"{block['name']} {clip(json.dumps(block.get('input')), 500)} gave:\n"
            + results.get(block["id"], "")
            for block in blocks
            if block["type"] in ("text", "tool_use")
        ]
        share = max(limit // max(len(entries), 1), 200)
        kept = [clip(entry, share) for entry in entries[-max(limit // share, 1) :]]
        return "\n\n".join(kept)
