medal-title-cm = Кандидат в мастера
medal-title-im = Международный мастер
medal-title-gm = Гроссмейстер
