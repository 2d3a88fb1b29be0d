"""The number of hands that one player is ever dealt."""

from cardodds_gui.inputs import Product
from cardodds_gui.odds.limits import Limit

LIFETIME = Product(Limit("The number of hands in a lifetime", 1, 10**12))
USUAL_LIFETIME = 250, 50, 80  # hands a week, weeks a year, and years
