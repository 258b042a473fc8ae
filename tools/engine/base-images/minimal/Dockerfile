# Stand-ins for minimal bases, such as Amazon Linux 2023 and Rocky Linux 8.
FROM debian:12 AS installed
RUN apt-get update && apt-get install -y --no-install-recommends dnf python3-pip rpm

FROM installed AS repositories
RUN apt-get install -y --no-install-recommends createrepo-c
RUN --mount=target=/context bash /context/make-rpms

FROM installed AS stripped
RUN cd /usr/bin && rm -r find xargs flock cmp diff which* tar su setpriv apt* dpkg* ../sbin/useradd ../sbin/groupadd \
    /etc/apt /var/lib/apt /var/cache/apt /var/lib/dpkg

FROM stripped AS minimal
RUN rm /usr/bin/dnf* /usr/bin/rpm*

FROM stripped AS rpm
COPY --from=repositories /srv /srv
RUN --mount=target=/context bash /context/set-up-dnf
