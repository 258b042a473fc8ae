import pytest

BASE = "FROM debian:13\n"
KEY = "-----BEGIN OPENSSH PRIVATE KEY-----\nstand-in\n"


@pytest.mark.parametrize(
    ("copy", "files"),
    [
        ("COPY keys/id_ed25519 /k", {}),
        ("COPY .netrc* /root/", {}),
        ("ADD .git-credentials /root/", {".git-credentials": "https://a:open-sesame@example.com"}),
        ('COPY ["my keys/id_rsa", "/k"]', {"my keys/id_rsa": KEY}),
        ("COPY ci /root/.ssh/id_rsa", {"ci": "stand-in"}),
        ("COPY .ssh /root/.ssh", {".ssh/id_rsa": KEY, ".ssh/id_rsa.pub": "ssh-rsa A"}),
        ("COPY .aws/ /root/.aws/", {".aws/credentials": "[a]\naws_secret_access_key = open-sesame\n"}),
        ("COPY tls/* /etc/tls/", {"tls/site.key": "stand-in", "tls/site.crt": "stand-in"}),
        ("COPY site.pem /etc/tls/", {"site.pem": KEY}),
        ("COPY store.p12 /etc/tls/", {"store.p12": b"0\x82\0"}),
        ("COPY . /app", {".env": "DEBUG=1\nexport OPENAI_API_KEY=open-sesame\n"}),
        ("COPY . /app", {"ci/deploy_key": KEY}),
        ("COPY .npmrc /root/", {".npmrc": "//example.com/:_authToken=open-sesame\n"}),
        ("COPY pip.conf /etc/", {"pip.conf": "[global]\nindex-url = https://a:open-sesame@example.com\n"}),
        ("COPY gcp.json /etc/", {"gcp.json": '{"type": "service_account", "private_key": "stand-in"}'}),
        ("COPY config.json /root/.docker/", {"config.json": '{"auths": {"a": {"auth": "YTpi"}}}'}),
        ("COPY kaggle.json /root/.kaggle/", {"kaggle.json": '{"username": "a", "key": "b"}'}),
        (
            "COPY settings.xml /root/.m2/",
            {"settings.xml": "<server><password>open-sesame</password></server>"},
        ),
    ],
)
def test_found(tree, copy, files):
    assert tree.write({"Dockerfile": f"{BASE}{copy}\n", **files}).lines("secret-copied") == [2]


@pytest.mark.parametrize(
    ("copy", "files"),
    [
        ("COPY ca.pem /etc/ssl/", {"ca.pem": "-----BEGIN CERTIFICATE-----"}),
        ("COPY vendor.key /tmp/", {"vendor.key": "-----BEGIN PGP PUBLIC KEY BLOCK-----"}),
        ("COPY vendor.key /etc/apt/keyrings/", {}),
        ("COPY .npmrc /root/", {".npmrc": "registry=https://example.com\n//example.com/:_authToken=${T}\n"}),
        ("COPY .netrc /root/", {".netrc": "machine a login b password $TOKEN\n"}),
        ("COPY .env .env.example /app/", {".env": "PORT=80\n# TOKEN=old\n", ".env.example": "TOKEN=abc123"}),
        ("COPY . /app", {".env": "TOKEN=open-sesame", "id_rsa": KEY, ".dockerignore": ".env\n**/id_*\n"}),
        ("COPY . /app", {"id_rsa": KEY, "Dockerfile.dockerignore": "id_rsa"}),
        ("COPY . /app", {"tests/tls/site.key": KEY, "secrets.py": "TOKEN = 'open-sesame'"}),
        ("COPY . /app", {"data/vocab.key": "the\nof\n", "credentials/readme": "how to"}),
        ("COPY .ssh /root/.ssh", {".ssh/config": "Host *", ".ssh/known_hosts": "a"}),
        ("COPY setup_ssh_key.sh rotate-deploy-key /", {"rotate-deploy-key": "#!/bin/sh\n"}),
        ("RUN --mount=type=bind,source=id_rsa,target=/k true", {"id_rsa": KEY}),
    ],
)
def test_left_alone(tree, copy, files):
    assert tree.write({"Dockerfile": f"{BASE}{copy}\n", **files}).findings() == []


@pytest.mark.parametrize(("between", "lines"), [("RUN true", [5]), ("RUN rm -rf /root/.ssh", [])])
def test_a_key_that_is_carried_out_of_a_discarded_stage(tree, between, lines):
    tree.write(f"FROM debian:13 AS a\nCOPY id_rsa /root/.ssh/\n{between}\n{BASE}COPY --from=a /root /root\n")
    assert tree.lines("secret-copied") == lines
