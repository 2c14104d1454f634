"""Common names, only ever as evidence: of which is the given name, and of the encoding."""

from classroom_dice.storage.class_lists.clues.words import key, keys

# Names that are as often family names (Thomas, Martin, James) are left out.
_GIVEN = """
    Aaliyah Aarav Aaron Abbie Abdullah Abigail Ada Adam Adriana Adrián Agata Agnieszka Agus Ahmed Ahmet
    Aidan Aiden Ailsa Aisha Alan Alba Albert Albie Alejandro Aleksandra Alessandro Alex Alexander
    Alexandra Alexis Alfie Alice Alicia Alina Alison Alyssa Amara Amber Amelia Amélie Amina Amir Amira Amy
    Ana Anaïs Ananya Anaya András Andrea Andrew André Andrés Angela Angus Anika Anna Annabel Anne Annie
    Anthony Antoine Anton Antonio Anya Aoife Arabella Archer Archie Aria Ariana Arjun Arlo Arthur Aryan
    Asha Asher Astrid Aubrey Audrey Aurora Ava Ayaan Ayesha Ayla Ayşe Ádám Álvaro Ángel Åsa Balázs
    Barbara Bálint Beatrice Beatriz Bella Ben Bence Benjamin Berk Beth Bethany Betty Bilal Billy Björn Bob
    Bobby Boglárka Bonnie Botond Brandon Brian Brianna Brooke Bruno Budi Burak Caitlin Caleb Callum Calum
    Camila Camille Cara Carla Carlos Carmen Caroline Catherine Cerys Céline Charlie Charlotte Chiara Chidi
    Chloe Chloé Chris Christian Christopher Cian Ciara Claire Clara Claudia Cleo Clément Colin Connie
    Connor Conor Cora Cormac Csenge Çağla Daan Daisy Dan Daniel Daniela Darcey Darcy Daria Darren David
    Dávid Declan Defne Delilah Deniz Destiny Dev Dewi Diana Diego Divya Dominic Dóra Dylan Ece Ecrin Eddie
    Eden Edie Edith Edward Eilidh Eleanor Elena Eli Elias Elif Elijah Elisa Elise Eliška Eliza Elizabeth
    Ella Ellen Ellie Elliot Eloise Elsa Elsie Ember Emil Emilia Emily Emir Emma Emmanuel Emre Enzo Eoin
    Eric Erik Erin Esme Esther Eszter Ethan Euan Eva Evan Eve Evelyn Evie Ewan Eylül Ezra Élodie Éloïse
    Émilie Fabian Faith Fanni Farah Fatima Fatma Felicity Felix Femi Fergus Ffion Finlay Finley Finn Fiona
    Flora Florence Francesca Francesco François Frankie Fred Freddie Frederick Freya Frida Gabriel
    Gabriella Gareth Gavin Gábor Gemma Georgia Georgina Gergő Giovanni Giulia Gökhan Grace Gracie Greta
    Günter Hafsa Hailey Hallie Hamish Hamza Hana Hanna Hannah Harriet Harry Hattie Hazel Heidi Helen
    Helena Henrik Hélène Holly Hope Hugo Hüseyin Ian Ibrahim Ida Idris Imogen Imran Inès Inés Ingrid Iona
    Iris Isaac Isabel Isabella Isabelle Isaiah Ishaan Isla Isobel Ivan Ivy İbrahim Jack Jacob Jade Jaden
    Jake Jakub Jamal Jamie Jan Jana Jane Jasmine Jason Jasper Javier Jaxon Jayden Jázmin Jānis Jean Jenna
    Jennifer Jenny Jeremiah Jesse Jessica Jesús Jérôme Jiří João Joe Joel Johanna John Jonah Jonas
    Jonathan Jorge Joseph Josephine José Josh Joshua Josie Jörg Juan Jude Jules Julia Julian Julie Juliet
    Justin Jürgen Kacper Kai Karen Karl Katarzyna Kate Katherine Katie Kayla Keira Kerem Kevin Khadija
    Kian Kiara Kieran Kinga Kofi Kwame Kyle Lacey Laila Lara Lars Laura Lauren Layla László Lea Leah Leila
    Lena Leo Leon Leonie Levente Lexi Léa Léo Liam Libby Lila Lili Lilly Lily Lina Linda Lisa Logan Lola
    Lorenzo Lorna Lottie Louie Louis Louisa Louise Luca Lucas Lucía Łucja Lucy Luis Luisa Luka Lukas
    Łukasz Lukáš Luke Luna Lydia Lyla Mabel Maddie Madeleine Madison Maeve Maëlle Maisie Maja Malachi
    Manon Manuel Marcell Marco Marcus Margaret Margot Maria Mariam Marie Mario María Mark Marta Martha
    Martina Mary Maryam Mateo Mateusz Matěj Matilda Mats Matteo Matthew Max Maximilian Maya Małgorzata
    Máté Megan Mehmet Melissa Mert Merve Mia Michael Michał Michelle Miguel Mika Mila Millie Milo Miraç
    Miriam Mohamed Mohammed Molly Muhammad Musa Mustafa Myla Nadia Nancy Naomi Natalia Natalie Natasha
    Nathan Nathaniel Nehir Nell Niamh Nicholas Nicolás Nicole Nikhil Niklas Nina Noah Noémie Noor Nora
    Nóra Oğuz Oisín Olive Oliver Olivia Ollie Omar Ondřej Orla Oscar Otis Otto Ömer Pablo Paige Panna
    Paolo Patrick Paul Paula Paweł Pedro Penelope Peter Petr Petra Philip Phoebe Pierre Piotr Pippa Poppy
    Priya Putri Rachel Rafael Rafał Rahul Ralph Raphaël Raúl Ravi Rebecca Reece Reggie René Reuben Réka
    Rhys Richard Riya Rizky Robert Robyn Rohan Ronan Ronnie Rory Rosa Rosie Rowan Róisín Ruby Rufus Ruth
    Sadie Safiya Sally Sam Samir Samuel Sana Santiago Saoirse Sara Sarah Savannah Scarlett Seán Seb
    Sebastian Seren Seth Sienna Simon Siobhán Siti Skye Sofia Sofía Sonny Sophia Sophie Stanisław Stella
    Stephen Steven Susan Sven Sylvie Søren Šimon Ştefan Tabitha Tara Tariq Teddy Tereza Tess Tessa
    Thea Theo Theodore Théo Tia Tilly Tim Timothy Tobias Toby Tom Tomás Tomáš Tommy Tristan Valentina
    Valeria Vera Victor Victoria Violet Vivian Wilfred William Willow Xavier Yasmin Yiğit Yusuf Zac Zach
    Zachary Zahra Zain Zainab Zalán Zara Zayn Zehra Zeynep Zoe Zoé Zoë Zofia Zoltán Zsolt Zsombor Zsófia
    Άννα Αθηνά Αλέξανδρος Αναστασία Βασίλης Βασιλική Γεώργιος Γεωργία Γιάννης Γιώργος Δανάη Δήμητρα
    Δημήτρης Δημήτριος Ειρήνη Ελένη Ζωή Ιωάννα Ιωάννης Κατερίνα Κώστας Κωνσταντίνος Μαρία Νίκος Νικόλαος
    Παναγιώτης Σοφία Χρήστος Алёна Александр Алексей Алина Анастасия Андрей Анна Артём Варвара Виктория
    Владимир Даниил Дарья Дмитрий Егор Екатерина Елена Елизавета Иван Илья Ирина Кирилл Ксения Максим
    Мария Матвей Михаил Наталья Никита Николай Оксана Олег Олена Ольга Павел Пётр Полина Роман Сергей
    София Софья Татьяна Тимофей Юлия אביגיל אורי איתי אריאל דוד דניאל יונתן יוסף יעל מאיה מיכל נועה נועם
    עומר רוני שירה שרה תמר أحمد خالد زياد سارة سلمى عبد علي عمر فاطمة ليلى محمد مريم نور هدى يوسف"""
_FAMILY = """
    Adams Allen Anderson Baker Bell Bennett Brown Campbell Clark Clarke Collins Cook Davies Davis Edwards
    Evans Green Hall Harris Hill Hughes Jones Khan Miller Moore Murphy O'Brien Patel Phillips Price
    Roberts Singh Smith Turner Walker Walsh Ward White Williams Wood Wright Young Bauer Becker Fischer
    Meyer Müller Schmidt Schneider Wagner Weber Dubois Dupont Durand Lefebvre Moreau Petit Bianchi Ferrari
    Romano Rossi Russo García Silva Santos Balogh Farkas Horváth Kiss Kovács Molnár Nagy Németh Papp Szabó
    Tóth Varga Çelik Demir Öztürk Şahin Yıldız Yılmaz Bùi Đặng Đỗ Huỳnh Ngô Nguyễn Phạm Phan Trần Võ Vũ
    כהן מזרחי פרץ ביטון"""
# Chinese and Korean ones, after which all the rest is the given name.
EAST_ASIAN = keys(
    "Chan Chen Cheung Choi Chua Goh Huang Koh Lim Liu Ng Ong Park Tan Teo Wang Wong Wu Xu Zhang Zhao"
)
FAMILY_KEYS = keys(_FAMILY) | EAST_ASIAN
# These end as family names do, but are as often given names.
EITHER = keys("Addison Allison Anderson Carson Emerson Grayson Harrison Hudson Jackson Mason Nelson Tyson")
# Given names that many pupils have as their last name.
ALSO_FAMILY = keys("""
    Abdullah Adam Ahmed Amir Anthony Archer Arthur Benjamin Bilal Daniel David Elias Elliot Emmanuel
    Gabriel Hamza Hope Ibrahim Idris Imran Isaac Jacob Jamal John Joseph Logan Michael Mohamed Mohammed
    Muhammad Musa Mustafa Oliver Omar Paul Peter Richard Robert Samuel Simon Tariq William Yusuf Albert
    Alexander Asher Aubrey Darcy Dylan Eden Felix Finlay Finley Finn Grace Jude Julian Kai Leon Louis
    Lucas Mark Max Patrick Ralph Rowan Stephen Victor Zain""")
GIVEN = frozenset(_GIVEN.casefold().split())
GIVEN_KEYS = frozenset(map(key, GIVEN))
# The first signs of the commonest Chinese, Korean and Japanese family names.
FAMILY_SIGNS = frozenset(
    "王李张刘陈杨黄赵吴周徐孙马朱胡郭何林高罗郑梁谢宋唐许韩冯邓曹彭曾張劉陳楊黃趙吳孫馬羅鄭謝許蔡"
    "김이박최정강조윤장임한오서신권황안송류홍佐鈴田伊渡山中小加吉松井木清森池石橋斎藤"
)


def is_given(name: str) -> bool:
    """Whether it starts with a common given name."""
    return key(name.replace("-", " ").partition(" ")[0]) in GIVEN_KEYS
