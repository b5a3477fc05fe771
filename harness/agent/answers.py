"""Turn what a model wrote into validated values."""

import json
import re
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from harness.agent.workspace import ToolError

M = TypeVar("M", bound=BaseModel)
MAX_STARTS = 200


def tool_spec(name: str, shape: type[BaseModel], description: str = "") -> dict[str, Any]:
    """A tool as the API wants it. The model's docstring is the description."""
    schema = shape.model_json_schema()
    own = schema.pop("description", "")
    return {"name": name, "description": f"{description} {own}".strip(), "input_schema": schema}


def validate(shape: type[M], value: object) -> M:
    try:
        return shape.model_validate(value)
    except ValidationError as error:
        faults = (f"{'.'.join(map(str, e['loc'])) or 'input'}: {e['msg']}" for e in error.errors())
        raise ToolError(f"It does not fit the schema: {'; '.join(faults)[:1000]}.") from None


def answer_in_text(shape: type[M], text: str) -> M:
    """The one JSON object in a reply, which may be wrapped in prose or a code fence."""
    decoder, objects, end = json.JSONDecoder(), [], 0
    for start in [match.start() for match in re.finditer(r'\{\s*"', text)][:MAX_STARTS]:
        if start >= end:
            try:
                value, end = decoder.raw_decode(text, start)
            except (ValueError, RecursionError):
                raise ToolError("The JSON in the reply is not valid.") from None
            objects.append(value)
    # With several, one may be quoted from the input, and we cannot tell which is meant.
    if len(objects) != 1:
        raise ToolError("The reply is not an answer in the required form.")
    return validate(shape, objects[0])
