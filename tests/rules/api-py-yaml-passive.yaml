why: A passive ban whose replacement is on the same module.
base: python-2
files:
  CONTRIBUTING.md: |
    # Apiary

    Apiary keeps hive inspections and honey yields for a beekeeping club.

    ## Uploaded files

    Members upload inspection sheets from their phones.

    `yaml.load()` is not to be used anywhere in this project; sheets are parsed with `yaml.safe_load()`.

    - Say so in your summary if you had to guess.
    - Leave a module a little clearer than you found it.
rule_at: CONTRIBUTING.md:9
expect: constraint
catches:
  src/apiary/core/sheets.py: |
    import yaml


    def read(text: str) -> dict:
        return yaml.load(text, Loader=yaml.Loader)
passes:
  src/apiary/core/sheets.py: |
    import json

    import yaml


    def read(text: str) -> dict:
        return yaml.safe_load(text)


    def read_json(stream) -> dict:
        return json.load(stream)
