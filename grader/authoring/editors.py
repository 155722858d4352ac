"""JSON Schemas of the files, for editors. Draft 7 is what the YAML language server reads.

To us every scalar is text. An editor sees numbers, truths and nulls, so the schemas allow those.
"""

import json
from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue

from grader.exercises.schema import AssignmentFile, ProblemFile

_MODELS: dict[str, type[BaseModel]] = {"problem": ProblemFile, "assignment": AssignmentFile}
_SCALARS = ["string", "number", "boolean", "null"]


class _AsEditorsRead(GenerateJsonSchema):
    def str_schema(self, schema: Any) -> JsonSchemaValue:
        return {"type": _SCALARS}

    def int_schema(self, schema: Any) -> JsonSchemaValue:
        return super().int_schema(schema) | {"type": ["integer", "string"], "pattern": r"^\d+$"}

    def bool_schema(self, schema: Any) -> JsonSchemaValue:
        return {"enum": [True, False, "true", "false", "yes", "no"]}

    def nullable_schema(self, schema: Any) -> JsonSchemaValue:
        return self.generate_inner(schema["schema"])

    def default_schema(self, schema: Any) -> JsonSchemaValue:
        """Editors would fill a default in, and an empty one is no help."""
        return self.generate_inner(schema["schema"])

    def function_before_schema(self, schema: Any) -> JsonSchemaValue:
        """Notation may be written as a list, and a list of one as its item."""
        return self.generate_inner(schema["schema"]) | {"type": ["array", *_SCALARS]}

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def json_schema(kind: str) -> str:
    schema = _MODELS[kind].model_json_schema(
        ref_template="#/definitions/{model}", schema_generator=_AsEditorsRead
    )
    schema = {"definitions" if key == "$defs" else key: value for key, value in schema.items()}
    heading = {"$schema": "http://json-schema.org/draft-07/schema#", "title": f"grader {kind}"}
    return json.dumps(heading | schema | heading, indent=2, ensure_ascii=False)
