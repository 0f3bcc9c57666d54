"""Places that people name for their zone, and that neither the cities nor the countries hold."""

# By zone. A region with two zones is listed under both. CLDR knows IST only as India's.
REGIONS = {
    "America/New_York": (
        "connecticut, dc, delaware, florida, georgia, indiana, kentucky, maine, maryland, "
        "massachusetts, michigan, new hampshire, new jersey, north carolina, nyc, ohio, "
        "pennsylvania, rhode island, south carolina, tennessee, vermont, virginia, washington dc, "
        "west virginia"
    ),
    "America/Chicago": (
        "alabama, arkansas, florida, illinois, indiana, iowa, kansas, kentucky, louisiana, "
        "minnesota, mississippi, missouri, nebraska, north dakota, oklahoma, south dakota, "
        "tennessee, texas, wisconsin"
    ),
    "America/Denver": (
        "colorado, idaho, montana, nebraska, new mexico, north dakota, south dakota, texas, utah, "
        "wyoming"
    ),
    "America/Los_Angeles": "california, idaho, kalifornien, nevada, oregon, washington",
    "America/Toronto": "ontario, quebec",
    "America/Winnipeg": "manitoba",
    "America/Edmonton": "alberta",
    "America/Vancouver": "british columbia",
    "America/Halifax": "new brunswick, nova scotia",
    "Asia/Jerusalem": "ist",
    "Europe/Amsterdam": "holland",
    "Europe/Berlin": "deutsche, deutscher, german",
    "Europe/Dublin": "ist",
    "Europe/Istanbul": "turkey",
    "Europe/London": "british, great britain, Großbritannien",
    "Europe/Luxembourg": "luxemburg",
    "Europe/Rome": "venedig, venezia, venice",
}

# Postal codes of states and provinces. Many are words too, so they count only after a city.
STATE_CODES = {
    "America/New_York": "ct de fl ga in ky ma md me mi nc nh nj ny oh pa ri sc tn va vt wv",
    "America/Chicago": "al ar fl ia il in ks ky la mn mo ms nd ne ok sd tn tx wi",
    "America/Denver": "co id mt nd ne nm sd tx ut wy",
    "America/Phoenix": "az",
    "America/Los_Angeles": "ca id nv or wa",
    "America/Anchorage": "ak",
    "Pacific/Honolulu": "hi",
    "America/Toronto": "on qc",
    "America/Winnipeg": "mb",
    "America/Regina": "sk",
    "America/Edmonton": "ab",
    "America/Vancouver": "bc",
    "America/Halifax": "nb ns pe",
}
