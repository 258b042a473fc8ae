import base64
import json

import pytest

from imagesmith.masking import Mask, sensitive_values

PASSWORD = "hunter2-Xq9"
HOST = "packages.example.com"
FILES = {
    "netrc": f"machine {HOST}\n  login builder\n  password {PASSWORD}\n",
    "netrc on one line": f'machine {HOST} login builder password "{PASSWORD}"',
    "netrc from Windows": f"\ufeffmachine {HOST}\r\nlogin builder\r\npassword {PASSWORD}\r\n",
    "json": json.dumps({"host": HOST, "username": "builder", "password": PASSWORD}),
    "nested json": json.dumps(
        {"servers": [{"url": HOST, "user": "builder", "apiToken": PASSWORD}]}, indent=2
    ),
    "kaggle": json.dumps({"username": "builder", "key": PASSWORD}),
    "docker": json.dumps(
        {"auths": {HOST: {"auth": base64.b64encode(f"builder:{PASSWORD}".encode()).decode()}}}
    ),
    "dotenv": f"HOST={HOST}\nUSER=builder\nexport DB_PASSWORD='{PASSWORD}'\n",
    "pypirc": f"[private]\nrepository = https://{HOST}\nusername = builder\npassword = {PASSWORD}\n",
    "aws": f"[default]\nregion = builder\naws_secret_access_key={PASSWORD}\n",
    "yaml": f"{HOST}:\n  user: builder\n  oauth_token: {PASSWORD}  # for CI\n",
    "npmrc": f"registry=https://{HOST}/\n//{HOST}/:_authToken={PASSWORD}\n",
    "git-credentials": f"https://builder:{PASSWORD}@{HOST}\n",
    "maven": f"<server><id>{HOST}</id><username>builder</username><password>{PASSWORD}</password></server>",
    "netrc with a comment": f"machine {HOST} login builder\n# rotate this password\npassword {PASSWORD}\n",
    "pgpass": f"{HOST}:5432:*:builder:{PASSWORD}\nother:*:*:*:{PASSWORD}\n",
    "nuget": f'<add key="Username" value="builder" /><add key="ClearTextPassword" value="{PASSWORD}" />',
    "curlrc": f'silent\nuser = "builder:{PASSWORD}"\n',
    "yaml block": f"user: builder\npassword: |\n  {PASSWORD}\n",
    "json list": json.dumps({"host": HOST, "tokens": [PASSWORD]}),
    "user and password": f"builder:{PASSWORD}",
}


@pytest.mark.parametrize("text", FILES.values(), ids=FILES)
def test_the_password_in_a_file_is_sensitive_by_itself_and_the_names_beside_it_are_not(text):
    mask = Mask([text.encode()])
    assert mask(f"builder logs in to {HOST} with {PASSWORD}".encode()).decode() == (
        f"builder logs in to {HOST} with ***"
    )
    header = base64.b64encode(f"someone:{PASSWORD}".encode())
    assert header[12:-4] not in mask(header)


def test_a_token_is_found_under_any_name():
    token = "0123456789abcdef0123456789abcdef"
    netrc = f"machine {HOST} login {token} password x-oauth-basic".encode()
    assert sensitive_values(netrc) == {netrc, token.encode()}
    settings = json.dumps({"github": token, "client_id": token[::-1]}).encode()
    assert sensitive_values(settings) == {settings, token.encode()}


def test_a_private_key_is_known_by_a_line_that_no_other_key_has():
    lines = ["c" * 64, "Pr1vate" * 9, "end="]
    key = "\n".join(["-----BEGIN PRIVATE KEY-----", *lines, "-----END PRIVATE KEY-----", ""])
    account = json.dumps({"type": "service_account", "private_key": key})
    for secret in (key, account):
        values = sensitive_values(secret.encode())
        assert (lines[0].encode() in values, lines[1].encode() in values) == (False, True)


def test_a_binary_secret_is_masked():
    assert Mask([b"\xff\xfe\0key"])(b"a \xff\xfe\0key b") == b"a *** b"


def test_a_password_may_look_like_a_path():
    assert b"ab3/Xk9.Qz7w" in sensitive_values(b"machine example.com login ci password ab3/Xk9.Qz7w")


@pytest.mark.parametrize(
    "text",
    [
        "# this password expires in May\nmachine example.com login anonymous password anonymous",
        "//example.com/:_authToken=${NPM_TOKEN}\nalways-auth=true",
        f"GIT_SHA={'0a' * 20}\nTOKEN_URL=https://example.com/token\nSSH_KEY=/home/ci/key",
    ],
)
def test_what_is_no_credential_is_not_searched_for(text):
    assert sensitive_values(text.encode()) == {text.encode()}


def test_a_colour_code_in_the_middle_hides_nothing():
    mask = Mask([b"open-sesame"])
    assert mask(b"bad open-\x1b[01;31m\x1b[Kses\x1b[mame\n") == b"bad ***\n"
    assert mask(b"\x1b[31mred\x1b[m open-sesame") == b"\x1b[31mred\x1b[m ***"
