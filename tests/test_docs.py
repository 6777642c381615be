"""The docs' examples run, and show what the commands really print."""

import re
import shutil

import pytest
from support import ROOT, output

PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]


def blocks(page, language):
    return re.findall(f"^```{language}\n(.*?)^```$", (ROOT / page).read_text(), re.MULTILINE | re.DOTALL)


@pytest.mark.parametrize("recipe", blocks("docs/recipes.md", "sh"), ids=lambda recipe: recipe[:30])
def test_recipe(recipe, tmp_path):
    for folder in ("examples", "eval/samples"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    printed = output(f"set -e\n{recipe}", cwd=tmp_path / "examples")
    assert printed or (tmp_path / "examples" / recipe.split()[-1]).stat().st_size


@pytest.mark.parametrize("page", ["README.md", "README.ja.md", "docs/digests.md"])
def test_a_page_shows_real_output(page):
    shown = [example.partition("\n") for block in blocks(page, "console") for example in block.split("$ ")[1:]]
    assert shown
    for command, _, expected in shown:
        assert output(command, cwd=ROOT / "examples").strip() == expected.strip()


def test_the_python_examples_run():
    assert "乗り合いバス" in output("python -", "\n".join(blocks("docs/python.md", "python")))


def test_links_lead_somewhere_and_the_readmes_list_every_page():
    for page in PAGES:
        for target in re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text()):
            assert (page.parent / target).exists(), f"{page.name} links to {target}"
    for readme in ROOT.glob("README*.md"):
        assert all(f"docs/{page.name}" in readme.read_text() for page in ROOT.glob("docs/*.md"))
