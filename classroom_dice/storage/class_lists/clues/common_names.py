"""Common names, only ever as evidence: of which column is the given name, and of the encoding."""

from classroom_dice.storage.class_lists.clues.words import key

# Names that are as often family names (Thomas, Martin, James) are left out.
_GIVEN = """
    Aaliyah Aarav Abigail Ada Adam Adrián Agnieszka Ahmed Ahmet Aiden Aisha Alba Alejandro Aleksandra
    Alessandro Alex Alexander Alfie Alice Álvaro Amara Amelia Amélie Amir Amy Ana Anaïs András André Andrea
    Andrés Andrew Ángel Anna Anne Antoine Antonio Aoife Archie Arjun Åsa Astrid Aurora Ava Ayşe Bálint
    Beatriz Ben Benjamin Björn Bob Bruno Çağla Camille Carla Carlos Carmen Céline Charlie Charlotte Chiara
    Chloe Chloé Chris Clara Cleo Clément Daan Daisy Dan Daniel Daniela David Diego Dylan Eli Elif Elijah
    Eliška Elizabeth Elena Ella Ellie Élodie Éloïse Emil Emilia Émilie Emily Emma Emre Enzo Eric Erik Ethan
    Eva Eve Evie Fatima Fatma Felix Finn Florence Francesca Francesco François Freddie Freya Gabriel Gergő
    Giovanni Giulia Gökhan Grace Günter Hana Hanna Hannah Harry Hélène Holly Hugo Hüseyin Ibrahim İbrahim
    Inès Inés Ingrid Isaac Isabel Isabella Isla Ivan Ivy Jack Jacob Jake Jakub Jan Jana Jane Jānis Javier
    Jean Jennifer Jérôme Jessica Jesús Jiří João Joe Johanna John Jonas Jörg Jorge José Joseph Joshua Juan
    Jules Julia Julie Jürgen Kacper Karl Katarzyna Kate Katie Kevin Lara Lars László Laura Layla Lea Léa
    Lena Leo Léo Leon Leonie Liam Lily Lina Linda Lisa Logan Lorenzo Louis Louise Luca Lucas Lucía Łucja
    Lucy Luis Luisa Luka Lukas Lukáš Łukasz Luke Maëlle Maja Małgorzata Manon Manuel Marco Maria María Marie
    Mario Mark Marta Martina Mary Máté Matěj Mateo Mateusz Matteo Matthew Max Maximilian Maya Megan Mehmet
    Mia Michael Michał Miguel Mila Mohamed Mohammed Molly Muhammad Mustafa Nathan Niamh Nicolás Niklas Nina
    Noah Noémie Nora Oğuz Oliver Olivia Omar Ömer Ondřej Oscar Pablo Paolo Paul Paula Paweł Pedro Peter Petr
    Phoebe Pierre Piotr Poppy Priya Rachel Rafał Raphaël Raúl Rebecca René Rory Rosie Ruby Sam Samuel Sara
    Sarah Seán Sebastian Šimon Siobhán Sofia Sofía Sophia Sophie Søren Stanisław Ştefan Susan Sven Tereza
    Theo Théo Tim Tom Tomás Tomáš Valentina Victoria William Yusuf Zara Zeynep Zoe Zoé Zoë Zofia Zsófia
    Александр Алексей Алёна Алина Анастасия Андрей Анна Артём Варвара Виктория Владимир Даниил Дарья Дмитрий
    Егор Екатерина Елена Елизавета Иван Илья Ирина Кирилл Ксения Максим Мария Матвей Михаил Наталья Никита
    Николай Оксана Олег Олена Ольга Павел Пётр Полина Роман Сергей София Софья Татьяна Тимофей Юлия
    Άννα Γιάννης Γιώργος Δημήτρης Ελένη Κατερίνα Κώστας Μαρία Νίκος Σοφία
    נועה דוד יוסף שרה תמר אורי מיכל דניאל محمد أحمد علي فاطمة مريم عمر يوسف سارة ليلى"""
GIVEN = frozenset(_GIVEN.casefold().split())
GIVEN_KEYS = frozenset(map(key, GIVEN))
# The first signs of the commonest Chinese, Korean and Japanese family names.
FAMILY_SIGNS = frozenset(
    "王李张刘陈杨黄赵吴周徐孙马朱胡郭何林高罗郑梁谢宋唐许韩冯邓曹彭曾張劉陳楊黃趙吳孫馬羅鄭謝許蔡"
    "김이박최정강조윤장임한오서신권황안송류홍佐鈴田伊渡山中小加吉松井木清森池石橋斎藤"
)
