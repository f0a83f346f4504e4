cli-unreadable = Не удалось прочитать { $path }: { $cause }
cli-too-large = Файл { $path } больше допустимых { $megabytes } МБ.

recover-link = Откройте ссылку, чтобы задать новый пароль. Она действует один раз.
serve-in-use = Адрес { $address } занят другой программой. Остановите её или выберите другой порт: --listen 127.0.0.1:8081
serve-cannot-listen = Не удаётся занять адрес { $address }: { $cause }
serve-first-account = Создайте первую учётную запись по одноразовой ссылке: { $link }
serve-no-phones = Сайт доступен только с этого компьютера. Чтобы открыть его телефонам, запустите с --listen 0.0.0.0:8080
serve-phones = Адрес для телефонов: { $address }
serve-listening = Сайт работает: { $address } (Ctrl+C — остановить)

cli-name-and-value = запишите как ИМЯ=ЗНАЧЕНИЕ
demo-sign-in = Данные вымышлены и удаляются при остановке. Войдите как «{ $name }» с паролем { $password }
backup-exists = Файл { $path } уже существует. Выберите другое имя, чтобы не потерять копию.
backup-unwritable = Не удаётся записать { $path }: { $cause }
backup-damaged = { $path } не является целой резервной копией Mancala Arbiter.
backup-not-empty = Эта база данных не пуста. Восстановите копию в новую: --database restored.db
check-done = Проверено турниров: { $events }. Расхождений: { $differences }.
check-damage = База данных повреждена: { $cause }
check-in-event = { $event }: { $text }
check-summary = Строка в списке турниров расходится с самим турниром.
check-round = В туре { $round } есть стол без партии или игрок в двух местах.
check-placing = Место игрока { $name } не следует из партий. Возобновите турнир и завершите его заново.
check-player = Игрок { $name } не находится по имени. Сохраните его данные заново.
