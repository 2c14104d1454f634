"""The words that schools' lists use, compared without case, accents, spaces or signs.

Those in other languages than English were written by a language model, and not checked by a speaker.
"""

import re
import unicodedata
from functools import lru_cache


@lru_cache(maxsize=8192)
def key(text: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFKD", text.casefold()) if c.isalpha()).replace("ı", "i")


def keys(words: str) -> frozenset[str]:
    return frozenset(map(key, words.split()))


def keys_in(text: str) -> list[str]:
    """The separate words, also of camelCase and snake_case."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text)
    return [key(word) for word in re.findall(r"[^\W\d_]+", spaced)]


GIVEN = keys("""
    first first-name first-names fname given given-name given-names forename forenames christian-name
    vorname vornamen prénom prénoms nombres nombre-de-pila primer-nombre nome-próprio primeiro-nome
    voornaam voornamen imię imiona křestní-jméno förnamn fornavn etunimi keresztnév utónév prenume имя
    ім'я име όνομα 名 שם-פרטי الاسم-الأول vardas eesnimi nama-depan nama-pertama الاسم-الشخصي
    اسم-الطالب-الأول פרטי μικρό-όνομα keresztneve utóneve ön-ad""")
FAMILY = keys("""
    last last-name lname family family-name surname surnames second-name long-name langname nachname
    familienname zuname nom-de-famille nom-de-naissance apellido apellidos primer-apellido
    segundo-apellido apellido-paterno apellido-materno cognom cognoms cognome sobrenome apelido apelidos
    último-nome achternaam familienaam nazwisko příjmení priezvisko efternamn etternavn efternavn
    sukunimi vezetéknév családnév nume-de-familie soyad soyadı prezime priimek фамилия прізвище презиме
    επώνυμο επίθετο 姓 姓氏 苗字 성 שם-משפחה اسم-العائلة pavardė perekonnanimi nama-belakang
    nama-keluarga họ họ-đệm họ-lót họ-và-tên-đệm họ-và-tên-lót họ-và-chữ-lót họ-và-đệm họ-tên-đệm اللقب
    النسب العائلة الاسم-العائلي الاسم-الأخير الكنية משפחה שם-המשפחה soyisim soyismi vezetékneve
    családi-név""")
# Beside a given name these are the family name, and the other way round; alone, the whole name.
NAME = keys("""
    name names namen nom noms nombre nome nomi naam namn navn nimi név nume jméno meno ad adı isim ime
    名字 名前 이름 שם الاسم nama tên neve ismi اسم أسماء שמות nevek""")
ALSO_NAMES = keys("ad adi ime nimi nomi")
# Pupils' names that only an accent or a second word tells from a heading.
LOOK_ALIKES = frozenset(["ho", "hồ", "hoad", "ten", "neve", "nev"])
WHOLE = keys("""
    vor-und-nachname vor-und-zuname first-and-last-names full-name display-name complete-name
    vollständiger-name anzeigename nom-complet nombre-completo nome-completo nominativo volledige-naam
    полное-имя ονοματεπώνυμο 姓名 氏名 성명 שם-מלא الاسم-الكامل nama-lengkap teljes-név teljes-neve
    tam-adı الاسم-الرباعي الاسم-الثلاثي الاسم-بالكامل اسم-الرباعي اسم-الثلاثي اسم-الكامل ονομ/νυμο
    ονομ/μο""")
FAMILY_FIRST = keys("sortable-name sort-name фио фи піб")
PREFERRED = keys("""
    known-as nickname nick-name goes-by likes-to-be-called called preferred rufname spitzname roepnaam
    surnom apodo nome-social tilltalsnamn becenév nama-panggilan panggilan tên-thường-gọi כינוי שם-חיבה
    χαϊδευτικό takma-ad""")
# These make a heading for a name into one for the name that a pupil goes by.
PREFERRING = keys("preferred pref chosen known as usual usage usuel preferido bevorzugter")
MIDDLE = keys("middle middle-name middle-names middle-initial mi отчество по-батькові")
PARTICLE = keys("tussenvoegsel tussenvoegsels voorvoegsel voorvoegsels namenszusatz")
AND = keys("and und et y e en i и a och og ve và dan és και و ו")
PUPIL = keys("""
    student students pupil pupils learner learners child children participant participants attendee
    classmates schüler schülerin schülerinnen schüler/in schüler/innen schueler schülers kind kindes
    teilnehmer élève élèves étudiant étudiants enfant alumno alumna alumnos alumno/a alumnado estudiante
    estudiantes alunno alunna alunni studente studenti allievo aluno aluna alunos estudante leerling
    leerlingen uczeń uczniowie ucznia žák elev elever oppilas tanuló öğrenci ученик ученица ученики
    ученика учащийся учащиеся учащегося обучающийся обучающегося ребёнка учень учня μαθητής 学生 學生
    生徒 児童 학생 öğrencinin öğrenciler tanulók diák gyermek μαθητή μαθήτριας μαθητές μαθητή/τριας
    μαθητών siswa siswi murid peserta-didik học-sinh الطالب الطالبة الطلاب الطالبات التلميذ التلميذة
    التلاميذ طالب תלמיד תלמידה התלמיד התלמידה תלמידים התלמידים תלמיד/ה""")
FILLER = keys("""
    s of the legal official des der de l du del della dell do da van a az học sinh peserta didik ה ة
    τριας του d رباعي ثلاثي كاملا""")

ROLE = keys("""
    role roles type user-type member-type account-type position status enrolment-status enrollment-status
    rolle rollen typ funktion statut fonction profil rol tipo ruolo função papel rola роль тип статус
    角色 身份 enrolment enrollment enrol-status enroll-status roll-status current-status
    registration-status estado situação stato durum durumu státusz állapot κατάσταση trạng-thái
    tình-trạng الحالة סטטוס מצב""")
ADULT = keys("""
    teacher teachers editingteacher instructor tutor ta aide assistant staff administrator admin manager
    principal headteacher proctor observer designer organizer organiser owner host guardian parent
    parents relative mother father carer contact lehrer lehrerin lehrkraft trainer eltern mutter vater
    organisator erziehungsberechtigter enseignant enseignante professeur responsable organisateur
    profesor profesora docente maestro maestra padre madre organizador insegnante genitore professor
    professora leraar docent ouder nauczyciel rodzic lärare учитель учительница преподаватель родитель
    организатор руководитель 教师 老师 教師 老師 家长 家長 班主任 öğretmen öğretmeni veli tanár tanító
    osztályfőnök δάσκαλος δασκάλα εκπαιδευτικός guru wali giáo-viên المعلم المعلمة معلم معلمة מורה המורה
    מחנכת""")
GONE = keys("""
    tobedeleted inactive withdrawn left leaver suspended dropped inaktiv inactif выбыл выбыла leavers
    withdrawal withdrew not-attending not-enrolled unenrolled disenrolled no-longer off-roll has-left
    moved moved-away transferred-out transfer-out transferred exited graduated former former-pupils
    archived deleted abgemeldet ausgetreten abgegangen ausgeschieden radié radiée sorti sortie baja
    retirado retirada trasladado transferido transferida ritirato uitgeschreven ayrıldı nakil pasif
    kilépett távozott διαγραφή αποχώρησε μετεγγραφή pindah keluar đã-chuyển chuyển-trường chuyển-đi
    nghỉ-học thôi-học منقول منسحب עזב עזבה not-active past past-pupil""")
HONORIFIC = keys("mr mrs ms miss mx dr prof herr frau mme mlle monsieur madame sra señor señora dhr mevr")
TEST_PUPIL = keys("""
    test-student student-test test-user user-test test-pupil pupil-test demo-student student-demo
    test-test sample-student student-sample preview-user testschüler testteilnehmer test-schüler
    élève-test test-élève étudiant-test estudiante-de-prueba тестовый-студент тестовый-ученик 测试学生""")
# These begin titles, totals and footers.
NOT_A_NAME = keys("""
    total totals average averages mean median maximum minimum count sum summary points class classes
    group groups table team list register roster attendance boys girls term printed generated exported
    updated created date notes absent signature year grade period room school subject klasse klassenliste
    gruppe summe gesamt anzahl durchschnitt mittelwert datum jungen mädchen classe groupe liste moyenne
    effectif garçons filles clase curso grupo lista promedio fecha totale turma klas groep totaal klasa
    razem класс список группа итого всего среднее дата мальчики девочки 合计 总计 平均 平均分 班级 名单
    合計 sınıf sınıfı toplam osztály összesen névsor τάξη τμήμα σύνολο kelas jumlah daftar lớp الصف الفصل
    المجموع قائمة كشف כיתה רשימת""")
IN_TITLES = keys("""
    class group table team register roster klasse gruppe classe groupe класс primary elementary infant
    infants academy school numeracy literacy maths mathematics phonics homework spelling spellings
    seating pupils students children names grundschule école colegio escuela ilkokulu listesi iskola
    névsora σχολείο sekolah مدرسة term""")
PRIVATE = keys("""
    id ids uid upn uln number no nr code pin login user username account password pass pwd birth birthday
    born dob date phone mobile tel sms mail email address street city town postcode gender sex sen
    medical religion ethnicity notes comment comments kennwort benutzername geschlecht geboren passe mdp
    né naissance identifiant sexe adresse contraseña clave usuario nacimiento correo sexo senha nascita
    nascimento wachtwoord hasło jelszó heslo lösenord salasana şifre пароль логин рождения телефон почта
    адрес пол πατέρα μητέρας πατρώνυμο μητρώνυμο γέννησης anyja születési baba anne doğum cinsiyet
    cinsiyeti ayah ibu lahir kelamin alamat agama ngày giới الميلاد الجنس الجنسية الأمر לידה מין כתובת""")
PRIVATE_PARTS = keys("passw geburt birth phone telefon mail 密码 密碼 生日 出生 电话 電話 邮箱 学号 身份证")
LABELS = keys("m f w male female boy girl yes no true false present absent ja nein oui non м ж 男 女")

# Headings in languages that put the family name first. In Vietnamese, a middle name comes next.
FAMILY_THEN_GIVEN = keys("név neve tanuló tanulók osztály sorszám 姓名 氏名 성명 이름")
FAMILY_FIRST_LANGUAGES = FAMILY_THEN_GIVEN | keys("tên lớp stt")
# Other columns' headings.
CLASS = keys("""
    class classes class-name class-code form form-group reg reg-group registration-group
    registration-form tutor-group homeroom home-room section klasse klasse-name classe
    classe-de-rattachement clase grupo turma klas groep klasa klass třída luokka класс клас sınıf sınıfı
    şube şubesi sınıf-şube osztály τμήμα τάξη kelas rombel lớp الصف الفصل الشعبة כיתה 班级 班級 クラス 組
    반""")
MAYBE_CLASS = keys("group groupe gruppe curso year grade set")
IDS = keys("""
    id ids uid upn uln urn number no nr num adno admission ref email username login sourcedid ine
    matricule matrícula nummer número schülernummer numarası azonosító αμ μητρώου nis nisn mã رقم الرقم
    זהות ת.ז 学号""")
LEAVING = keys("""
    left leaver leaving-date leave-date date-leaving date-left left-on left-school dol exit-date
    withdrawal-date withdrawn date-withdrawn end-date sortie date-sortie austritt austrittsdatum abgang
    abgangsdatum exitdate fecha-baja baja uitschrijfdatum""")
ENROLLED = keys("active is-active enrolled currently-enrolled on-roll current aktiv actif activo aktif")
REMARKS = keys("""
    note notes comment comments remarks bemerkung bemerkungen remarques observaciones açıklama megjegyzés
    παρατηρήσεις keterangan ghi-chú ملاحظات הערות""")

NO = keys("no n false nein non nee não hayır nem όχι tidak không لا לא нет n/a none null")
NOTHING = frozenset(["none", "null", "same", "n.a.", "na", "no", "unknown", "x"])
CLASS_TITLES = keys("""
    class form year grade klasse classe clase turma klas groep klasa класс sınıfı osztály τμήμα kelas lớp
    الصف כיתה""")
# What classes are often named after.
MASCOTS = keys("""
    acorns badgers bears bees bluebells bumblebees butterflies caterpillars cheetahs dolphins dragonflies
    dragons ducklings eagles elephants explorers falcons foxes frogs giraffes hedgehogs herons kestrels
    kingfishers koalas ladybirds leopards lions meerkats otters owls pandas panthers penguins puffins
    rabbits rockets seahorses squirrels starfish stars sunflowers tigers turtles woodpeckers wrens zebras""")
LEGENDS = keys("key legend note notes nb")
LISTS = keys("list register roster total average size liste")
EXAMPLE = keys("""
    e.g. example sample z.b. beispiel exemple ejemplo exemplo voorbeeld örnek példa contoh مثال
    example-row sample-row example-only""")
INSTRUCTION = keys("""
    mandatory required optional please enter instructions instruction e.g. example pflichtfeld bitte
    obligatoire veuillez obligatorio obrigatório verplicht zorunlu kötelező υποχρεωτικό wajib مطلوب חובה
    text string z.b. beispiel exemple ejemplo exemplo voorbeeld örnek példa contoh مثال""")
# With one of these, a note is about a pupil who is still in the class.
STILL_HERE = keys("""
    hand handed hander handers side ear eye arm leg front seat seats table house up from needs need with
    see ask call tell sits by early transferred-in moved-in moved-here group set room row""")

# Where one of these stands after a name, a note has begun.
NOTES = keys("""
    eal esl esol pp ppg fsm ehcp iep adhd asd asc semh slcn sen-k plac g&t daz lrs adhs ulis aesh ppre
    tdah allergy allergies allergic asthma asthmatic inhaler epipen diabetes diabetic epilepsy epileptic
    dyslexia dyslexic dyspraxia autism autistic medication medical coeliac vegetarian vegan glasses
    wheelchair allergie allergique asthme alergia""")
NOTES_OR_NAMES = keys("""
    sen send lac ell pai pap dsa bes nut nuts peanut new left leaver withdrawn moved absent""")

# Parts of names.
SUFFIXES = keys("jr sr ii iii iv")
JOINS_NEXT = keys("عبد أبو ابو أم abd abdul abdel abdur abdal abu md mohd siti nur בת")
JOINS_LAST = keys("الدين الله الإسلام الهدى الزهراء uddin")
STARTS_DOUBLE = keys("""
    mary maria marie ana anna anne juan josé jean joão luis miguel sarah billy lily ellie""")
ENDS_DOUBLE = keys("""
    ann beth jo lou mae may rose lynn sue luz pilar carmen ángeles fernanda eduarda baptiste claire""")
CHILD_OF = frozenset(["bin", "binti", "binte", "bt", "bte", "s/o", "d/o", "a/l", "a/p", "بن", "بنت"])
NAME_PARTICLES = keys("""
    de del della di da das do dos du la las le los van von der den ten ter zu y e al el bin ben st""")
