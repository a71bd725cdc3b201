"""Signature Version 4 for Amazon OpenSearch Service, with the credentials that botocore finds."""

import re
from collections.abc import Generator
from hashlib import sha256

import httpx

from conformance.model.errors import ConformanceError, ServerFaultError, import_extra
from conformance.plugin.http import Signer

_DOMAIN = re.compile(r"https://[^/@]+\.([a-z0-9-]+)\.(?:es\.amazonaws\.com(?:\.cn)?|es\.api\.aws|on\.aws)(?:[:/].*)?")


def region_in(url: str) -> str | None:
    """The region, if this is a domain's address as Amazon gives it."""
    found = _DOMAIN.fullmatch(url.lower())
    return found[1] if found else None


class AwsSigner(Signer):
    def __init__(self, region: str) -> None:
        super().__init__()
        session = import_extra("botocore.session", "aws").Session()
        from botocore.exceptions import BotoCoreError, ClientError

        self._region = region
        self._faults = (BotoCoreError, ClientError, RuntimeError)
        try:
            self._credentials = session.get_credentials()
            # A role is assumed on first use, which would count against the two seconds that a server has to answer.
            is_found = self._credentials and self._credentials.get_frozen_credentials()
        except self._faults as error:
            raise ConformanceError(f"cannot get AWS credentials: {error}") from None
        if not is_found:
            raise ConformanceError(
                "`aws_region` needs AWS credentials, and none were found; "
                "set AWS_PROFILE, or AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY, or run under a role"
            )

    def auth_flow(self, request: httpx.Request) -> Generator[httpx.Request, httpx.Response, None]:
        from botocore.auth import SigV4Auth
        from botocore.awsrequest import AWSRequest

        try:
            keys = self._credentials.get_frozen_credentials()
        except self._faults as error:
            raise ServerFaultError(f"cannot renew the AWS credentials: {error}") from None
        # Amazon's reply to a wrong signature quotes the session token.
        self.secrets |= {secret for secret in (keys.secret_key, keys.token) if secret}
        signed = AWSRequest(
            request.method,
            str(request.url.copy_with(query=None)),
            {"Host": request.headers["Host"], "X-Amz-Content-SHA256": sha256(request.content).hexdigest()},
            params=dict(request.url.params),
        )
        SigV4Auth(keys, "es", self._region).add_auth(signed)
        request.headers.update(dict(signed.headers))
        yield request
