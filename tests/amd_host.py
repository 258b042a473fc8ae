"""A stand-in for a host with AMD cards, whose sysfs is as the kernel's kfd_topology.c writes it."""

from imagesmith.run import amd

MI210, MI300, RADEON_7900 = 90010, 90402, 110000


def set_up_amd_host(folder, monkeypatch, target_versions, make_device=lambda path: path.touch()):
    """Returns the folder that stands for /dev. The first nodes are CPUs, enough to tell 10 from 9."""
    nodes, devices = folder / "nodes", folder / "dev"
    (devices / "dri").mkdir(parents=True)
    make_device(devices / "kfd")
    described = ["cpu_cores_count 16\nsimd_count 0\ngfx_target_version 0\ndrm_render_minor 0\n"] * 9
    for index, version in enumerate(target_versions):
        make_device(devices / f"dri/renderD{129 + index}")
        described.append(
            f"cpu_cores_count 0\nsimd_count 416\ngfx_target_version {version}\nvendor_id 4098\n"
            f"drm_render_minor {129 + index}\nunique_id {0xABC0 + index}\n"
        )
    for number, properties in enumerate(described):
        (nodes / str(number)).mkdir(parents=True)
        (nodes / str(number) / "properties").write_text(properties)
    monkeypatch.setattr(amd, "TOPOLOGY", nodes)
    monkeypatch.setattr(amd, "DEVICES", devices)
    return devices
