import subprocess
import sys

from tests.support.checkout import ROOT


def run(*arguments):
    command = [sys.executable, "-m", "build_scripts.protocol_types", *arguments]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)


def test_a_stale_file_fails_the_check_until_it_is_written_again(tmp_path):
    file = tmp_path / "protocol.d.ts"
    run(file)
    stale = file.read_text().replace("odds_key", "gist")
    file.write_text(stale)

    check = run("--check", file)
    assert check.returncode == 1
    assert check.stderr == f"{file} does not match rollerlib/protocol. Run `make format`.\n"
    assert file.read_text() == stale

    run(file)
    assert run("--check", file).returncode == 0


def test_a_missing_file_fails_the_check(tmp_path):
    assert "Run `make format`" in run("--check", tmp_path / "protocol.d.ts").stderr
