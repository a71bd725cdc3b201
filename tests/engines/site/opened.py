from contextlib import closing, contextmanager

from conformance import Target
from conformance.engines.site.backend import SiteBackend


def backend_for(site, **keys):
    return SiteBackend(Target.of("site", {"backend": "site", "site": str(site), "languages": "all"} | keys))


@contextmanager
def opened(site, **keys):
    with closing(backend_for(site, **keys)) as backend:
        backend.start()
        yield backend.deployed()
