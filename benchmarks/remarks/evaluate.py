"""How many sensitive and harmless passages `harness digest` holds back when it has no model.

Each stands under a heading that gets it quoted, which is the worst case.
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import yaml


def main() -> None:
    labelled = yaml.safe_load(Path(__file__).with_name("remarks.yaml").read_text("utf-8"))
    no_key = {name: v for name, v in os.environ.items() if not name.startswith("ANTHROPIC_")}
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["git", "init", "-q", folder], check=True)
        Path(folder, "notes").mkdir()
        for label, texts in labelled.items():
            note = "\n\n".join(["# Takeaways", *texts])
            Path(folder, "notes", f"{label}.md").write_text(note, "utf-8")
        command = [sys.executable, "-m", "harness", "digest", "-C", folder, "--format", "json"]
        done = subprocess.run(command, env=no_key, capture_output=True, check=True)
    quoted = {item["quote"] for item in json.loads(done.stdout)["items"]}
    for label, texts in labelled.items():
        held = [text for text in texts if text not in quoted]
        sys.stdout.write(f"{label}: {len(held)} of {len(texts)} held\n")
        for text in texts:
            if (text in held) != (label == "sensitive"):
                sys.stdout.write(f"  wrong: {text}\n")


if __name__ == "__main__":
    main()
