"""The command that builds the site, on a site with a mistake."""

import subprocess
import sys

from tests.support.checkout import ROOT


def test_a_build_error_starts_with_the_file_and_line(tmp_path):
    (tmp_path / "docs").mkdir()
    (tmp_path / "docs/index.md").write_text("# Casa\n\n`rolar: 0d6`\n")
    (tmp_path / "mkdocs.yml").write_text(f"site_name: Casa\nhooks: [{ROOT}/build_scripts/hook.py]")
    run = subprocess.run(
        [sys.executable, "-m", "rollerlib", "build"],
        cwd=tmp_path,
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    assert run.returncode == 2
    assert run.stderr.startswith("docs/index.md:3: `rolar: 0d6`: Zero dados")
    assert "Traceback" not in run.stderr
