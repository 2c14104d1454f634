"""The words that schools' lists use, compared without case, accents, spaces or signs."""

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
    vorname vornamen rufname prénom prénoms nombres nombre-de-pila primer-nombre nome-próprio primeiro-nome
    voornaam voornamen roepnaam imię imiona křestní-jméno förnamn fornavn etunimi keresztnév utónév prenume
    имя ім'я име όνομα 名 שם-פרטי الاسم-الأول vardas eesnimi""")
FAMILY = keys("""
    last last-name lname family family-name surname surnames second-name long-name langname nachname
    familienname zuname nom-de-famille nom-d'usage nom-de-naissance apellido apellidos primer-apellido
    segundo-apellido
    apellido-paterno apellido-materno cognom cognoms cognome sobrenome apelido apelidos último-nome
    achternaam familienaam nazwisko příjmení priezvisko efternamn etternavn efternavn sukunimi vezetéknév
    családnév nume-de-familie soyad soyadı prezime priimek фамилия прізвище презиме επώνυμο επίθετο 姓 姓氏
     苗字 성 שם-משפחה اسم-العائلة pavardė perekonnanimi""")
# Beside a given name these are the family name, and the other way round; alone, the whole name.
NAME = keys("""
    name names namen nom noms nombre nome nomi naam namn navn nimi név nume jméno meno ad adı isim ime
    名字 名前 이름 שם الاسم""")
ALSO_NAMES = keys("ad adi ime nimi nomi")
WHOLE = keys("""
    vor-und-nachname vor-und-zuname first-and-last-names
    full-name display-name complete-name vollständiger-name anzeigename nom-complet nombre-completo
    nome-completo nominativo volledige-naam полное-имя ονοματεπώνυμο 姓名 氏名 성명 שם-מלא الاسم-الكامل""")
FAMILY_FIRST = keys("sortable-name sort-name фио фи піб")
PREFERRED = keys("preferred-name preferred-first-name preferred-forename known-as nickname chosen-name")
MIDDLE = keys("middle middle-name middle-names middle-initial mi отчество по-батькові")
PARTICLE = keys("tussenvoegsel tussenvoegsels voorvoegsel voorvoegsels namenszusatz")
AND = keys("and und et y e en i и a och og ve")
PUPIL = keys("""
    student students pupil pupils learner learners child children participant participants attendee classmates
    schüler schülerin schülerinnen schüler/in schüler/innen schueler schülers kind kindes teilnehmer élève
    élèves étudiant étudiants enfant alumno alumna alumnos alumno/a alumnado estudiante estudiantes alunno
    alunna alunni studente studenti allievo aluno aluna alunos estudante leerling leerlingen uczeń uczniowie
    ucznia žák elev elever oppilas tanuló öğrenci ученик ученица ученики ученика учащийся учащиеся учащегося
    обучающийся обучающегося ребёнка учень учня μαθητής 学生 學生 生徒 児童 학생""")
FILLER = keys("s of the legal official des der de l du del della dell do da van")

ROLE = keys("""
    role roles type user-type member-type account-type position status enrolment-status enrollment-status
    rolle rollen typ funktion statut fonction profil rol tipo ruolo função papel rola роль тип статус
    角色 身份""")
ADULT = keys("""
    teacher teachers editingteacher instructor tutor ta aide assistant staff administrator admin manager
    principal headteacher proctor observer designer organizer organiser owner host guardian parent parents
    relative mother father carer contact lehrer lehrerin lehrkraft trainer eltern mutter vater organisator
    erziehungsberechtigter enseignant enseignante professeur responsable organisateur profesor profesora
    docente maestro maestra padre madre organizador insegnante genitore professor professora leraar docent
    ouder nauczyciel rodzic lärare учитель учительница преподаватель родитель организатор руководитель
    教师 老师 教師 老師 家长 家長 班主任""")
GONE = keys("tobedeleted inactive withdrawn left leaver suspended dropped inaktiv inactif выбыл выбыла")
HONORIFIC = keys("mr mrs ms miss mx dr prof herr frau mme mlle monsieur madame sra señor señora dhr mevr")
TEST_PUPIL = keys("""
    test-student student-test test-user user-test test-pupil pupil-test demo-student student-demo test-test
    sample-student student-sample preview-user testschüler testteilnehmer test-schüler élève-test test-élève
    étudiant-test estudiante-de-prueba тестовый-студент тестовый-ученик 测试学生""")
# These begin titles, totals and footers.
NOT_A_NAME = keys("""
    total totals average averages mean median maximum minimum count sum summary points class classes group
    groups table team list register roster attendance boys girls term printed generated exported updated
    created date notes absent signature year grade period room school subject klasse klassenliste gruppe
    summe gesamt anzahl durchschnitt mittelwert datum jungen mädchen classe groupe liste moyenne effectif
    garçons filles clase curso grupo lista promedio fecha totale turma klas groep totaal klasa razem класс
    список группа итого всего среднее дата мальчики девочки 合计 总计 平均 平均分 班级 名单 合計""")
GROUPINGS = keys("class group table team register roster klasse gruppe classe groupe класс")
PRIVATE = keys("""
    id ids uid upn uln number no nr code pin login user username account password pass pwd birth birthday
    born dob date phone mobile tel sms mail email address street city town postcode gender sex sen medical
    religion ethnicity notes comment comments kennwort benutzername geschlecht geboren passe mdp né
    naissance identifiant sexe adresse contraseña clave usuario nacimiento correo sexo senha nascita
    nascimento wachtwoord hasło jelszó heslo lösenord salasana şifre пароль логин рождения телефон почта
    адрес пол""")
PRIVATE_PARTS = keys("passw geburt birth phone telefon mail 密码 密碼 生日 出生 电话 電話 邮箱 学号 身份证")
LABELS = keys("m f w male female boy girl yes no true false present absent ja nein oui non м ж 男 女")
