medal-title-cm = Candidate Master
medal-title-im = International Master
medal-title-gm = Grandmaster
