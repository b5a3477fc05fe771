"""Make the edit that a remedy describes."""

from harness.formats import remedy
from harness.formats.edit import commands, values
from harness.formats.edit.commands import edit_command
from harness.formats.edit.values import edit_file
from harness.repo.tree import Tree


def apply_remedy(tree: Tree, fix: remedy.Remedy) -> dict[str, str]:
    """The new text of the file that changes. Raises Unreadable if it cannot be edited safely."""
    match fix:
        case remedy.Advice():
            return {}
        case remedy.RemoveText(text=text, after=after):
            return edit_command(tree, fix.place, commands.remove_text, text, after)
        case remedy.ReplaceText(text=text, new=new):
            return edit_command(tree, fix.place, commands.replace_text, text, new)
        case remedy.AddFlag(flag, item, program=program):
            return edit_command(tree, fix.place, commands.add_flag, program, flag, item)
        case remedy.RemoveFlag(flag, item, program=program, instead=instead):
            return edit_command(tree, fix.place, commands.remove_flag, program, flag, item, instead)
        case remedy.AddPaths(program=program, paths=paths):
            return edit_command(tree, fix.place, commands.add_paths, program, paths)
        case remedy.SetKey(file, keys, value):
            return edit_file(tree, file, values.set_key, keys, value)
        case remedy.RemoveKey(file, keys):
            return edit_file(tree, file, values.remove_key, keys)
        case remedy.AddItem(file, keys, item):
            return edit_file(tree, file, values.add_item, keys, item)
        case remedy.RemoveItem(file, keys, item):
            return edit_file(tree, file, values.remove_item, keys, item)
