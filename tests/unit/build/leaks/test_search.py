import base64
import bz2
import gzip
import io
import json
import lzma
import tarfile
import zipfile

import pytest
import zstandard

from imagesmith.build.leaks import search as leak_search
from imagesmith.build.leaks.search import Leak, LeakSearch
from imagesmith.engine.secrets import SecretValue

TOKEN = b'tok/en+"0123456789"?>>?'
TEXT = b"filler " * 50 + TOKEN + b" filler" * 50


def tar(files):
    stream = io.BytesIO()
    with tarfile.open(fileobj=stream, mode="w") as archive:
        for name, content in files.items():
            member = tarfile.TarInfo(name)
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))
    return stream.getvalue()


def zipped(files):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return stream.getvalue()


def deb(files):
    members = (
        f"{name:48}{len(data):<10}`\n".encode() + data + b"\n" * (len(data) % 2)
        for name, data in files.items()
    )
    return b"!<arch>\n" + b"".join(members)


@pytest.fixture
def search(tmp_path):
    def in_layer(files, pack=bytes):
        (layer := tmp_path / "layer").write_bytes(pack(tar(files)))
        return LeakSearch([SecretValue("token", TOKEN + b"\n")]).in_layer(layer)

    return in_layer


FORMS = {
    "plain": (TEXT, ""),
    "base64": (base64.b64encode(TEXT), ""),
    "wrapped base64": (base64.encodebytes(b"x" * 50 + TOKEN).replace(b"\n", b"\r\n"), ""),
    "url-safe base64": (base64.urlsafe_b64encode(b"x" + TOKEN), ""),
    "json": (json.dumps(TEXT.decode()).encode(), ""),
    "hex": (TOKEN.hex().encode(), ""),
    "gzip": (gzip.compress(TEXT), ""),
    "bzip2": (bz2.compress(TEXT), ""),
    "xz": (lzma.compress(TEXT), ""),
    "zstd": (zstandard.compress(TEXT), ""),
    "tar.gz": (gzip.compress(tar({"a": b"", "src/.env": TEXT})), ", in src/.env"),
    "wheel in a tar.xz": (lzma.compress(tar({"a.whl": zipped({"b.py": TEXT})})), ", in a.whl, in b.py"),
    "deb": (
        deb({"debian-binary": b"2.0", "data.tar.xz": lzma.compress(tar({"a": TEXT}))}),
        ", in data.tar.xz, in a",
    ),
    "after a broken archive's header": (b"\x1f\x8b" + TEXT, ""),
}


@pytest.mark.parametrize(("content", "inside"), FORMS.values(), ids=FORMS)
def test_a_secret_is_found_in_any_form(search, content, inside):
    assert search({"etc/clean": b"clean", "opt/file": content}) == Leak("token", f"/opt/file{inside}")


def test_it_is_found_in_a_name_in_a_compressed_layer_and_across_two_reads(search, monkeypatch):
    assert search({f"cache/{TOKEN.decode()}": b""}, gzip.compress).secret == "token"
    monkeypatch.setattr(leak_search, "_CHUNK", 360)
    assert search({"file": TEXT}) == Leak("token", "/file")


def test_clean_and_broken_files_pass(search):
    whole = [gzip.compress(tar({"a": TEXT[:360]})), zipped({"a": TEXT[:360]}), lzma.compress(TEXT[:360])]
    contents = [*whole, *(each[: len(each) // 2] for each in whole), b"BZh no archive", b""]
    assert search({str(number): content for number, content in enumerate(contents)}) is None
