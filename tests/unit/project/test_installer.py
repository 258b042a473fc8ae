from imagesmith.project.project import Project


def test_the_flag_wins_over_the_variable_and_that_over_the_file(checkout):
    def uses_uv(*flags, **variables):
        return "install-pip-with-uv" in checkout.call("render", "ci", *flags, **variables).stdout

    checkout.spec("steps: [pip: six]")
    assert not uses_uv()
    checkout.write("imagesmith.yaml", "build: {installer: uv}")
    assert uses_uv()
    assert not uses_uv(IMAGESMITH_INSTALLER="pip")
    assert uses_uv("--installer=uv", IMAGESMITH_INSTALLER="pip")
    assert checkout.call("list", IMAGESMITH_INSTALLER="poetry").code == 2


def test_it_changes_the_fingerprint_only_of_an_image_with_a_pip_step(checkout):
    checkout.spec("steps: [pip: six]")
    checkout.spec("steps: [packages: git]", name="plain")
    with_pip, with_uv = (Project(checkout.root, installer=name) for name in ("pip", "uv"))
    assert with_pip.image("ci").fingerprint != with_uv.image("ci").fingerprint
    assert with_pip.image("plain").fingerprint == with_uv.image("plain").fingerprint


def test_a_new_project_installs_with_uv(checkout):
    checkout.call("init")
    assert Project(checkout.root).installer == "uv"
