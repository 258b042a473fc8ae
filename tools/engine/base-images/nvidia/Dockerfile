# Stand-ins for nvidia/cuda. Package names, versions, holds, paths and variables are those of NVIDIA's images for
# Ubuntu 22.04, as given by dist/ in NVIDIA's container-images/cuda.
ARG MICROMAMBA=scratch

FROM debian:12 AS compiler
RUN apt-get update && apt-get install -y --no-install-recommends g++ make \
    && apt-get clean && rm -r /var/lib/apt/lists/*_*

FROM compiler AS repository
RUN --mount=target=/context bash /context/make-packages /srv/compute/cuda/repos/stand-in

FROM debian:12 AS base
ARG RELEASE
COPY --from=repository /srv /srv
RUN --mount=target=/context bash /context/install-flavor "$RELEASE" base
ENV PATH=/usr/local/nvidia/bin:/usr/local/cuda/bin:$PATH \
    LD_LIBRARY_PATH=/usr/local/nvidia/lib:/usr/local/nvidia/lib64 \
    CUDA_VERSION=$RELEASE \
    NVIDIA_REQUIRE_CUDA="cuda>=${RELEASE%.*} brand=tesla,driver>=535,driver<536" \
    NVIDIA_VISIBLE_DEVICES=all \
    NVIDIA_DRIVER_CAPABILITIES=compute,utility

FROM base AS runtime
RUN --mount=target=/context bash /context/install-flavor "$CUDA_VERSION" runtime
COPY entry-point /opt/nvidia/nvidia_entrypoint.sh
ENV NVIDIA_PRODUCT_NAME=CUDA
ENTRYPOINT ["/opt/nvidia/nvidia_entrypoint.sh"]

# It starts from the compiler's stage, so that all releases share that layer.
FROM compiler AS devel
ARG RELEASE
COPY --from=repository /srv /srv
RUN --mount=target=/context bash /context/install-flavor "$RELEASE" devel
COPY entry-point /opt/nvidia/nvidia_entrypoint.sh
ENV PATH=/usr/local/nvidia/bin:/usr/local/cuda/bin:$PATH \
    LD_LIBRARY_PATH=/usr/local/nvidia/lib:/usr/local/nvidia/lib64 \
    LIBRARY_PATH=/usr/local/cuda/lib64/stubs \
    CUDA_VERSION=$RELEASE \
    NVIDIA_REQUIRE_CUDA="cuda>=${RELEASE%.*} brand=tesla,driver>=535,driver<536" \
    NVIDIA_VISIBLE_DEVICES=all \
    NVIDIA_DRIVER_CAPABILITIES=compute,utility \
    NVIDIA_PRODUCT_NAME=CUDA
ENTRYPOINT ["/opt/nvidia/nvidia_entrypoint.sh"]

FROM $MICROMAMBA AS micromamba

FROM debian:12 AS conda-forge
RUN --mount=from=micromamba,target=/micromamba --mount=type=secret,id=certificates <<'END' bash -e
export MAMBA_ROOT_PREFIX=/tmp/mamba MAMBA_SSL_VERIFY=/micromamba/etc/ssl/certs/ca-certificates.crt
if [[ -s /run/secrets/certificates ]]; then MAMBA_SSL_VERIFY=/run/secrets/certificates; fi
create=(/micromamba/bin/micromamba create --yes --override-channels --channel conda-forge)
"${create[@]}" --prefix /usr/local/cuda-12.6 cuda-version=12.6 cuda-nvcc-impl cuda-cudart-dev cuda-driver-dev
"${create[@]}" --prefix /cudnn --no-deps cuda-version=12.6 libcudnn=9.10.2 libcudnn-dev=9.10.2
rm -r /tmp/mamba
END

FROM devel AS real-nvcc
RUN --mount=from=conda-forge,target=/conda-forge --mount=target=/context bash /context/use-real-nvcc
