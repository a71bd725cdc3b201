"""For engines that run in the application's process, where text is mended by Python in front of the engine."""

from conformance.embedded.fix import EmbeddedFixer, WrittenModule
from conformance.embedded.profile import TERM_SIGNS, recommended_profile
from conformance.embedded.remedies import ANALYZER_REMEDIES, PREPARATION_REMEDIES

__all__ = [
    "ANALYZER_REMEDIES",
    "PREPARATION_REMEDIES",
    "TERM_SIGNS",
    "EmbeddedFixer",
    "WrittenModule",
    "recommended_profile",
]
