"""Input past a stated limit is refused, by a process that has little memory and processor time to do it in."""

import json
import os
import resource
import subprocess
import zipfile
import zlib

import pytest

MB = 1 << 20
SPACES = b" " * MB
XMLNS = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def capped(folder, *args, **options):
    def cap():
        resource.setrlimit(resource.RLIMIT_DATA, (512 * MB, 512 * MB))
        resource.setrlimit(resource.RLIMIT_CPU, (60, 60))

    command = [os.environ["PONTO"], "--json", *args]
    environment = {"RAYON_NUM_THREADS": "2"}
    return subprocess.run(command, cwd=folder, env=environment, capture_output=True, preexec_fn=cap, **options)


def sparse(path, start, megabytes):
    with path.open("wb") as file:
        file.write(start)
        file.truncate(megabytes * MB + 1)


def archive(path, parts):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as made:
        for name, pieces in parts.items():
            with made.open(name, "w") as part:
                part.writelines(piece if isinstance(piece, bytes) else piece.encode() for piece in pieces)


def workbook(path, text, cells):
    """Every cell is its one shared string."""

    def relation(kind, target):
        return [f'<Relationships><Relationship Id="1" Type="{RELATIONS}/{kind}" Target="{target}"/></Relationships>']

    sheets = '<sheets><sheet name="a" sheetId="1" r:id="1"/></sheets>'
    rows = '<row><c t="s"><v>0</v></c></row>' * cells
    parts = {
        "_rels/.rels": relation("officeDocument", "xl/workbook.xml"),
        "xl/workbook.xml": [f'<workbook {XMLNS} xmlns:r="{RELATIONS}">{sheets}</workbook>'],
        "xl/_rels/workbook.xml.rels": relation("worksheet", "worksheets/sheet1.xml"),
        "xl/sharedStrings.xml": [f"<sst {XMLNS}><si><t>", *text, "</t></si></sst>"],
        "xl/worksheets/sheet1.xml": [f"<worksheet {XMLNS}><sheetData>{rows}</sheetData></worksheet>"],
    }
    archive(path, parts)


def pdf(path, pieces):
    """Of one page, which is also a form that it can draw as /Self."""
    packer = zlib.compressobj(1)
    content = b"".join([*map(packer.compress, pieces), packer.flush()])
    resources = b"/Resources << /XObject << /Self 4 0 R >> >>"
    objects = [
        b"<< /Type /Catalog /Pages 2 0 R >>",
        b"<< /Type /Pages /Kids [3 0 R] /Count 1 >>",
        b"<< /Type /Page /Parent 2 0 R /MediaBox [0 0 99 99] /Contents 4 0 R %b >>" % resources,
        b"<< /Subtype /Form /Filter /FlateDecode /Length %d >>\nstream\n%b\nendstream" % (len(content), content),
    ]
    body, table = b"%PDF-1.4\n", b"xref\n0 5\n0000000000 65535 f \n"
    for number, text in enumerate(objects, 1):
        body, table = body + b"%d 0 obj\n%b\nendobj\n" % (number, text), table + b"%010d 00000 n \n" % len(body)
    path.write_bytes(body + table + b"trailer\n<< /Size 5 /Root 1 0 R >>\nstartxref\n%d\n%%%%EOF\n" % len(body))


STAFF = b"id,nome,equipe\n" + b"1,Rui,A\n" * 10_000
CASES = {
    "huge.csv": ("is over 4000 MB", lambda path: sparse(path, STAFF, 4000)),
    "staff.csv": ("is over 200 MB", lambda path: sparse(path, STAFF, 200)),
    "line.csv": ("of over 64 KiB", lambda path: path.write_bytes(STAFF + b"x" * 50 * MB)),
    "packed.xlsx": ("unzips to over 512 MB", lambda path: workbook(path, [SPACES] * 512, 1)),
    "repeated.xlsx": ("over 10 times", lambda path: workbook(path, [b"x" * 30_000], 20_000)),
    "huge.pdf": ("is over 50 MB", lambda path: sparse(path, b"%PDF-1.4", 4000)),
    "long.md": ("has over 2 MB of text", lambda path: path.write_bytes(b"word " * MB)),
    "packed.docx": ("has over 2 MB of text", lambda path: archive(path, {"word/document.xml": [SPACES] * 600})),
    "packed.pdf": ("takes over 512 MB", lambda path: pdf(path, [SPACES] * 600)),
    "endless.pdf": ("is damaged", lambda path: pdf(path, [b"/Self Do"])),
}


@pytest.mark.parametrize("name", CASES)
def test_a_file_past_a_limit_is_refused_with_that_limit(tmp_path, name):
    says, make = CASES[name]
    make(tmp_path / name)
    ended = capped(tmp_path, *(["etl"] if name.endswith(("csv", "xlsx")) else ["policy", "add"]), name)
    assert ended.returncode == 1, ended
    error = json.loads(ended.stdout)["error"]
    assert error["code"] == "invalid_file" and says in error["message"], error


def test_a_request_past_the_limit_is_refused_and_the_session_goes_on(tmp_path):
    client = {"protocolVersion": "2025-11-25", "capabilities": {}, "clientInfo": {"name": "test", "version": "1"}}
    call = {"name": "analytics_rh", "arguments": {"consulta_sql": " " * 20 * MB}}
    messages = [
        {"id": 1, "method": "initialize", "params": client},
        {"method": "notifications/initialized"},
        {"id": 2, "method": "tools/call", "params": call},
        {"id": 3, "method": "ping"},
    ]
    ended = capped(
        tmp_path, "mcp", input="".join(json.dumps({"jsonrpc": "2.0", **it}) + "\n" for it in messages).encode()
    )
    _, refusal, pong = map(json.loads, ended.stdout.splitlines())
    assert refusal["error"]["code"] == -32600 and pong["id"] == 3
