"""The scripted server must refuse what the real API refuses, or the agent tests prove little."""

import pytest

from tests.rigs.model_server import KEY, ModelServer, call


def test_it_rejects_what_the_api_rejects():
    import anthropic

    with ModelServer() as server, anthropic.Anthropic(api_key=KEY, base_url=server.url) as client:
        server.otherwise = call("read", path="a")

        def send(*messages, **options):
            return client.messages.create(model="m", max_tokens=9, messages=messages, **options)

        def user(content):
            return {"role": "user", "content": content}

        reply = send(user("go"))
        turn = reply.to_param()
        result = user([{"type": "tool_result", "tool_use_id": reply.content[1].id, "content": "x"}])
        assert send(user("go"), turn, result).stop_reason == "tool_use"
        for why, messages, options in [
            ("needs one tool_result", [user("go"), turn, user("and?")], {}),
            ("needs one tool_result", [result], {}),
            ("was edited", [user("stop"), turn, result], {}),
            ("was edited", [user("go"), turn, result], {"system": "new"}),
            ("thinking block", [user("go"), turn | {"content": turn["content"][1:]}, result], {}),
            ("forced tool", [user("go")], {"tool_choice": {"type": "any"}}),
            ("prefill", [user("go"), {"role": "assistant", "content": "{"}], {}),
            ("temperature", [user("go")], {"extra_body": {"temperature": 0}}),
        ]:
            with pytest.raises(anthropic.BadRequestError, match=why):
                send(*messages, **options)
