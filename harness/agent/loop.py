"""Call the model, run its tool calls, and repeat until it calls none."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from typing import Any, Generic, cast

from pydantic import BaseModel

from harness.agent.access import model_name
from harness.agent.answers import answer_in_text, tool_spec, validate
from harness.agent.budget import Budget
from harness.agent.client import Json, Reply
from harness.agent.conversation import (
    CHARS_PER_TOKEN,
    Conversation,
    clip,
    estimate,
    result_block,
    sendable,
    text_block,
)
from harness.agent.definition import Agent
from harness.agent.outcome import Status, Stop, T
from harness.agent.run import Run
from harness.agent.tools import TOOLS
from harness.agent.tools.base import Context
from harness.agent.workspace import ToolError

Accept = Callable[[T], str | None]  # what is wrong with an answer, or None to take it

MAX_RESULT = 24_000
SIDE_BY_SIDE = 4
SUMMARISER = Agent("summariser", str, budget=Budget(steps=1), retries=0, small=True)
_UNUSABLE: dict[str, tuple[Status, str]] = {
    "refusal": ("refusal", "the model refused the request"),
    "max_tokens": ("cut-off", "the model's reply was cut off at its length limit"),
    "model_context_window_exceeded": ("too-long", "the model's context window filled up"),
    "schema_enforcement_failed": ("malformed", "the model's reply did not fit its schema"),
}
_ANSWER = "Give your final answer. Call it once, by itself, when the work is done."
_SUB_TASK = "You are a sub-agent. Do only this part, then reply with what you found or did.\n\n"


class Loop(Generic[T]):
    def __init__(self, run: Run, agent: Agent[T], task: str, accept: Accept[T] | None = None):
        self._run, self._agent, self._task, self._accept = run, agent, task, accept
        prompt = run.prompt(agent)
        self._context = Context(run, prompt.skills, self._sub_agent, self._consult)
        names = (*agent.tools, *(["skill"] if prompt.skills else []))
        self._tools = {name: TOOLS[name] for name in names}
        self._shape = None if agent.answer is str else cast(type[BaseModel], agent.answer)
        specs = [tool_spec(name, tool) for name, tool in self._tools.items()]
        if self._shape:
            specs.append(tool_spec("answer", self._shape, _ANSWER))
        self._request: Json = {
            "model": model_name(run.settings, small=agent.small),
            "max_tokens": agent.reply_tokens,
            "system": sendable(prompt.system),
            **({"tools": specs} if specs else {}),
        }
        self._room = run.settings.context_tokens * CHARS_PER_TOKEN
        self._retries = agent.retries
        self._answer: T | None = None
        self._summary = ""
        self._open()

    def finish(self) -> T:
        """The accepted answer. Raises Stop when there is none."""
        while self._answer is None:
            worked = len(self._talk.messages) > 1
            if worked and self._talk.tokens > self._run.settings.context_tokens:
                self._start_afresh()
                worked = False
            try:
                self._step()
            except Stop as stop:
                if stop.status != "too-long" or not worked:
                    raise
                self._room = min(self._room, self._talk.tokens * CHARS_PER_TOKEN)
                self._start_afresh()
            finally:
                self._run.save()
        return self._answer

    def _open(self) -> None:
        parts = [self._task]
        if self._summary:
            parts.append(f"<progress>\nNotes on your work so far:\n{self._summary}\n</progress>")
        if self._context.todo:
            parts.append(self._todo_reminder())
        self._talk = Conversation("\n\n".join(parts), estimate(self._request))
        self._run.transcribe(self._agent.name, self._request["system"], self._talk.messages)

    def _start_afresh(self) -> None:
        """History may not be edited, so a full one is left whole and a new one begins."""
        story = f"{self._summary}\n\n{self._talk.retell(self._room // 2)}".strip()
        task = f"<task>\n{clip(self._task, self._room // 8)}\n</task>\n<work>\n{story}\n</work>"
        self._summary = clip(self._consult(SUMMARISER, task) or story, self._room // 8)
        self._open()

    def _step(self) -> None:
        request = {**self._request, "messages": self._talk.messages}
        reply = self._run.call(request, self._talk.tokens)
        self._talk.add_reply(reply)
        if unusable := _UNUSABLE.get(reply.stop_reason):
            if reply.calls:
                why = f"Not run: {unusable[1]}."
                self._talk.add([result_block(call, why, failed=True) for call in reply.calls])
            raise Stop(*unusable)
        if reply.calls:
            self._answer_calls(reply.calls)
        elif reply.stop_reason != "pause_turn":
            self._conclude(reply)

    def _conclude(self, reply: Reply) -> None:
        try:
            self._offer(lambda: self._read_text(reply.text))
        except ToolError as error:
            advice = " Call the answer tool." if self._shape else ""
            self._talk.add([text_block(f"{error}{advice}")])

    def _read_text(self, text: str) -> object:
        if not text:
            raise ToolError("The reply is empty.")
        return answer_in_text(self._shape, text) if self._shape else text

    def _offer(self, read: Callable[[], object]) -> None:
        """Take an answer. Raises ToolError to send it back, and Stop when out of retries."""
        status: Status = "malformed"
        try:
            answer = cast(T, read())
            status = "rejected"
            if self._accept and (problem := self._accept(answer)):
                raise ToolError(problem)
        except ToolError as error:
            self._run.count_bad_answer()
            self._retries -= 1
            if self._retries < 0:
                first = str(error).partition("\n")[0].rstrip(".:")
                raise Stop(status, f"the model's answer was {status}: {first}") from None
            raise
        self._answer = answer

    def _answer_calls(self, calls: list[Json]) -> None:
        """Sub-agents start first and run side by side. Every call gets its result."""
        todo, stops = self._context.todo, list[Stop]()

        def answer(call: Json) -> Json:
            try:
                text, failed = self._call(call, alone=len(calls) == 1), False
            except ToolError as error:
                text, failed = str(error), True
            except Stop as stop:
                stops.append(stop)
                text, failed = f"The run has ended: {stop.reason}.", True
            self._run.count_call(failed=failed)
            text = clip(sendable(text), min(MAX_RESULT, self._room // 4))
            if (tool := self._tools.get(call["name"])) and tool.reminder and not failed:
                text += f"\n<reminder>{tool.reminder}</reminder>"
            return result_block(call, text, failed=failed)

        with ThreadPoolExecutor(SIDE_BY_SIDE) as pool:
            started = [pool.submit(answer, c) if c["name"] == "task" else None for c in calls]
            results = [s.result() if s else answer(c) for s, c in zip(started, calls, strict=True)]
        if self._context.todo != todo:
            results.append(text_block(self._todo_reminder()))
        self._talk.add(results)
        if stops:
            raise stops[0]

    def _call(self, call: Json, *, alone: bool) -> str:
        name, arguments, shape = call["name"], call.get("input"), self._shape
        if shape and name == "answer":
            if not alone:
                raise ToolError("Call answer once, by itself, after you have read other results.")
            self._offer(lambda: validate(shape, arguments))
            return "Accepted."
        if name not in self._tools:
            offered = ", ".join(spec["name"] for spec in self._request.get("tools", ())) or "none"
            raise ToolError(f"Refused: you have no tool '{name}'. Your tools: {offered}.")
        self._run.meter.check_time()
        try:
            return validate(self._tools[name], arguments).use(self._context)
        except (OSError, ValueError) as error:
            raise ToolError(f"It failed: {getattr(error, 'strerror', None) or error}.") from None

    def _todo_reminder(self) -> str:
        return f"<reminder>Your todo list is now:\n{self._context.todo or '(empty)'}\n</reminder>"

    def _sub_agent(self, task: str) -> str:
        tools = tuple(name for name in self._agent.tools if name != "task")
        agent = cast(Agent[str], replace(cast(Agent[Any], self._agent), answer=str, tools=tools))
        try:
            return Loop(self._run, agent, _SUB_TASK + task).finish()
        except Stop as stop:
            raise ToolError(f"The sub-agent stopped ({stop.status}): {stop.reason}.") from None

    def _consult(self, agent: Agent[Any], task: str) -> Any:
        """A small model's answer. The work goes on without one."""
        try:
            return Loop(self._run.part(agent.budget), agent, task).finish()
        except Stop:
            return None
