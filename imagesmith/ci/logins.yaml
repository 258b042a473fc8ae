# How a pipeline logs in to a registry. The first row that fits is used.
#
#   hosts        a regular expression for the registry's host, which the scripts have in $REGISTRY
#   service      the only CI service that the row is for
#   secrets      the name of the secret that fills each of the scripts' variables
#   given        variables that the service fills by itself
#   password     a command that prints the password; by default it is $LOGIN_PASSWORD
#   user         a fixed user name; by default it is $LOGIN_USER
#   permission   the GitHub permission that the job needs
#   packages     Debian's packages with the programs that `password` runs

- hosts: ghcr\.io
  service: github
  given:
    LOGIN_USER: ${{ github.actor }}
    LOGIN_PASSWORD: ${{ github.token }}
  permission: packages

- hosts: ghcr\.io
  secrets: {LOGIN_USER: GHCR_USER, LOGIN_PASSWORD: GHCR_TOKEN}

- hosts: registry\.gitlab\.com
  service: gitlab
  given:
    LOGIN_USER: $CI_REGISTRY_USER
    LOGIN_PASSWORD: $CI_REGISTRY_PASSWORD

- hosts: registry\.gitlab\.com
  secrets: {LOGIN_USER: GITLAB_REGISTRY_USER, LOGIN_PASSWORD: GITLAB_REGISTRY_TOKEN}

- hosts: \d+\.dkr\.ecr(-fips)?\.[a-z0-9-]+\.amazonaws\.com(\.cn)?
  secrets: {LOGIN_USER: ECR_ACCESS_KEY_ID, LOGIN_PASSWORD: ECR_SECRET_ACCESS_KEY}
  user: AWS
  password: >-
    AWS_ACCESS_KEY_ID=$LOGIN_USER AWS_SECRET_ACCESS_KEY=$LOGIN_PASSWORD
    aws ecr get-login-password --region "$(echo "$REGISTRY" | cut -d. -f4)"
  packages: [awscli]

- hosts: public\.ecr\.aws
  secrets: {LOGIN_USER: ECR_ACCESS_KEY_ID, LOGIN_PASSWORD: ECR_SECRET_ACCESS_KEY}
  user: AWS
  password: >-
    AWS_ACCESS_KEY_ID=$LOGIN_USER AWS_SECRET_ACCESS_KEY=$LOGIN_PASSWORD
    aws ecr-public get-login-password --region us-east-1
  packages: [awscli]

# In base64, since GitHub masks each line of a secret, and some lines of a key are single braces.
- hosts: '[a-z0-9-]+-docker\.pkg\.dev|([a-z]+\.)?gcr\.io'
  secrets: {LOGIN_PASSWORD: GOOGLE_KEY_BASE64}
  user: _json_key_base64

- hosts: '[a-z0-9-]+\.azurecr\.(io|cn|us)'
  secrets: {LOGIN_USER: ACR_CLIENT_ID, LOGIN_PASSWORD: ACR_CLIENT_SECRET}

- hosts: docker\.io
  secrets: {LOGIN_USER: DOCKERHUB_USER, LOGIN_PASSWORD: DOCKERHUB_TOKEN}

- hosts: quay\.io
  secrets: {LOGIN_USER: QUAY_USER, LOGIN_PASSWORD: QUAY_TOKEN}

- hosts: .*
  secrets: {LOGIN_USER: REGISTRY_USER, LOGIN_PASSWORD: REGISTRY_PASSWORD}
