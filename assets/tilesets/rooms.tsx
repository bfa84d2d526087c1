<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="rooms" tilewidth="32" tileheight="32" tilecount="544" columns="16">
 <image source="rooms.png" width="512" height="1088" />
 <tile id="0">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="footsteps" value="wood" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="footsteps" value="wood" />
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="footsteps" value="wood" />
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="footsteps" value="wood" />
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="footsteps" value="wood" />
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="footsteps" value="wood" />
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="footsteps" value="wood" />
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="footsteps" value="wood" />
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="footsteps" value="wood" />
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="footsteps" value="wood" />
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="footsteps" value="wood" />
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="footsteps" value="wood" />
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="footsteps" value="wood" />
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="footsteps" value="wood" />
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="footsteps" value="wood" />
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="footsteps" value="wood" />
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="footsteps" value="wood" />
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="footsteps" value="wood" />
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="footsteps" value="wood" />
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="footsteps" value="wood" />
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="footsteps" value="wood" />
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="footsteps" value="wood" />
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="footsteps" value="wood" />
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="footsteps" value="wood" />
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="footsteps" value="wood" />
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="footsteps" value="wood" />
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="footsteps" value="wood" />
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="footsteps" value="wood" />
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="footsteps" value="wood" />
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="footsteps" value="wood" />
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="footsteps" value="wood" />
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="footsteps" value="wood" />
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="footsteps" value="wood" />
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="footsteps" value="wood" />
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="footsteps" value="wood" />
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="footsteps" value="wood" />
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="footsteps" value="wood" />
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="footsteps" value="wood" />
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="footsteps" value="wood" />
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="footsteps" value="wood" />
  </properties>
 </tile>
 <tile id="57">
  <properties>
   <property name="footsteps" value="wood" />
  </properties>
 </tile>
 <tile id="58">
  <properties>
   <property name="footsteps" value="wood" />
  </properties>
 </tile>
 <tile id="59">
  <properties>
   <property name="footsteps" value="wood" />
  </properties>
 </tile>
 <tile id="60">
  <properties>
   <property name="footsteps" value="wood" />
  </properties>
 </tile>
 <tile id="61">
  <properties>
   <property name="footsteps" value="wood" />
  </properties>
 </tile>
 <tile id="62">
  <properties>
   <property name="footsteps" value="wood" />
  </properties>
 </tile>
 <tile id="63">
  <properties>
   <property name="footsteps" value="wood" />
  </properties>
 </tile>
 <tile id="64">
  <properties>
   <property name="footsteps" value="wood" />
  </properties>
 </tile>
 <tile id="65">
  <properties>
   <property name="footsteps" value="wood" />
  </properties>
 </tile>
 <tile id="66">
  <properties>
   <property name="footsteps" value="wood" />
  </properties>
 </tile>
 <tile id="67">
  <properties>
   <property name="footsteps" value="wood" />
  </properties>
 </tile>
 <tile id="68">
  <properties>
   <property name="footsteps" value="wood" />
  </properties>
 </tile>
 <tile id="69">
  <properties>
   <property name="footsteps" value="wood" />
  </properties>
 </tile>
 <tile id="70">
  <properties>
   <property name="footsteps" value="wood" />
  </properties>
 </tile>
 <tile id="71">
  <properties>
   <property name="footsteps" value="wood" />
  </properties>
 </tile>
 <tile id="72">
  <properties>
   <property name="footsteps" value="wood" />
  </properties>
 </tile>
 <tile id="73">
  <properties>
   <property name="footsteps" value="wood" />
  </properties>
 </tile>
 <tile id="74">
  <properties>
   <property name="footsteps" value="wood" />
  </properties>
 </tile>
 <tile id="75">
  <properties>
   <property name="footsteps" value="wood" />
  </properties>
 </tile>
 <tile id="76">
  <properties>
   <property name="footsteps" value="wood" />
  </properties>
 </tile>
 <tile id="77">
  <properties>
   <property name="footsteps" value="wood" />
  </properties>
 </tile>
 <tile id="78">
  <properties>
   <property name="footsteps" value="wood" />
  </properties>
 </tile>
 <tile id="79">
  <properties>
   <property name="footsteps" value="wood" />
  </properties>
 </tile>
 <tile id="80">
  <properties>
   <property name="footsteps" value="wood" />
  </properties>
 </tile>
 <tile id="81">
  <properties>
   <property name="footsteps" value="wood" />
  </properties>
 </tile>
 <tile id="82">
  <properties>
   <property name="footsteps" value="wood" />
  </properties>
 </tile>
 <tile id="83">
  <properties>
   <property name="footsteps" value="wood" />
  </properties>
 </tile>
 <tile id="84">
  <properties>
   <property name="footsteps" value="wood" />
  </properties>
 </tile>
 <tile id="85">
  <properties>
   <property name="footsteps" value="wood" />
  </properties>
 </tile>
 <tile id="86">
  <properties>
   <property name="footsteps" value="wood" />
  </properties>
 </tile>
 <tile id="87">
  <properties>
   <property name="footsteps" value="wood" />
  </properties>
 </tile>
 <tile id="88">
  <properties>
   <property name="footsteps" value="wood" />
  </properties>
 </tile>
 <tile id="89">
  <properties>
   <property name="footsteps" value="wood" />
  </properties>
 </tile>
 <tile id="90">
  <properties>
   <property name="footsteps" value="wood" />
  </properties>
 </tile>
 <tile id="91">
  <properties>
   <property name="footsteps" value="wood" />
  </properties>
 </tile>
 <tile id="92">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="93">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="94">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="95">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="96">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="97">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="98">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="99">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="100">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="101">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="102">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="103">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="104">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="105">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="106">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="107">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="108">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="109">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="110">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="111">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="112">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="113">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="114">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="115">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="116">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="117">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="118">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="119">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="120">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="121">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="122">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="123">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="124">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="125">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="126">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="127">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="128">
  <properties>
   <property name="footsteps" value="rug" />
  </properties>
 </tile>
 <tile id="129">
  <properties>
   <property name="footsteps" value="rug" />
  </properties>
 </tile>
 <tile id="130">
  <properties>
   <property name="footsteps" value="rug" />
  </properties>
 </tile>
 <tile id="131">
  <properties>
   <property name="footsteps" value="rug" />
  </properties>
 </tile>
 <tile id="132">
  <properties>
   <property name="footsteps" value="rug" />
  </properties>
 </tile>
 <tile id="133">
  <properties>
   <property name="footsteps" value="rug" />
  </properties>
 </tile>
 <tile id="134">
  <properties>
   <property name="footsteps" value="rug" />
  </properties>
 </tile>
 <tile id="135">
  <properties>
   <property name="footsteps" value="rug" />
  </properties>
 </tile>
 <tile id="136">
  <properties>
   <property name="footsteps" value="rug" />
  </properties>
 </tile>
 <tile id="137">
  <properties>
   <property name="footsteps" value="rug" />
  </properties>
 </tile>
 <tile id="138">
  <properties>
   <property name="footsteps" value="rug" />
  </properties>
 </tile>
 <tile id="139">
  <properties>
   <property name="footsteps" value="rug" />
  </properties>
 </tile>
 <tile id="140">
  <properties>
   <property name="footsteps" value="rug" />
  </properties>
 </tile>
 <tile id="141">
  <properties>
   <property name="footsteps" value="rug" />
  </properties>
 </tile>
 <tile id="142">
  <properties>
   <property name="footsteps" value="rug" />
  </properties>
 </tile>
 <tile id="143">
  <objectgroup draworder="index">
   <object id="1" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="144">
  <objectgroup draworder="index">
   <object id="1" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="145">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="146">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="147">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="148">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="149">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="150">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="151">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="152">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="153">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="154">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="155">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="156">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="157">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="158">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="159">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="160">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="161">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="162">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="163">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="164">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="165">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="166">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="167">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="168">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="169">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="170">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="171">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="172">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="173">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="174">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="175">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="176">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="177">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="178">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="179">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="180">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="181">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="182">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="183">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="184">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="185">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="186">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="187">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="188">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="189">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="190">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="191">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="192">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="193">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="194">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="195">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="196">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="197">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="198">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="199">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="200">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="201">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="202">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="203">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="204">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="205">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="206">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="207">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="208">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="209">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="210">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="211">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="212">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="213">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="214">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="215">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="216">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="217">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="218">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="219">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="220">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="221">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="222">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="223">
  <objectgroup draworder="index">
   <object id="1" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="224">
  <objectgroup draworder="index">
   <object id="1" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="225">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="226">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="227">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="228">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="229">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="230">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="231">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="232">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="233">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="234">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="235">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="236">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="237">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="238">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="239">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="240">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="241">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="242">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="243">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="244">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="245">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="246">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="247">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="248">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="249">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="250">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="251">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="252">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="253">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="254">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="255">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="256">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="257">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="258">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="259">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="260">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="261">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="262">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="263">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="264">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="265">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="266">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="267">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="268">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="269">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="270">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="271">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="272">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="273">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="274">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="275">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="276">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="277">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="278">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="279">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="280">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="281">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="282">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="283">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="284">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="285">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="286">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="287">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="288">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="289">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="290">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="291">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="292">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="293">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="294">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="295">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="296">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="297">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="298">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="299">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="300">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="301">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="302">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="303">
  <objectgroup draworder="index">
   <object id="1" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="304">
  <objectgroup draworder="index">
   <object id="1" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="305">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="306">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="307">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="308">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="309">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="310">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="311">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="312">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="313">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="314">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="315">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="316">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="317">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="318">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="319">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="320">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="321">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="322">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="323">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="324">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="325">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="326">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="327">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="328">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="329">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="330">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="331">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="332">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="333">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="334">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="335">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="336">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="337">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="338">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="339">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="340">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="341">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="342">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="343">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="344">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="345">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="346">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="347">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="348">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="349">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="350">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="351">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="352">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="353">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="354">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="355">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="356">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="357">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="358">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="359">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="360">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="361">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="362">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="363">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="364">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="365">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="366">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="367">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="368">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="369">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="370">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="371">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="372">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="373">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="374">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="375">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="376">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="377">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="378">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="379">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="380">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="381">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="382">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="383">
  <objectgroup draworder="index">
   <object id="1" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="384">
  <objectgroup draworder="index">
   <object id="1" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="385">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="386">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="387">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="388">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="389">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="390">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="391">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="392">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="393">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="394">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="395">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="396">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="397">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="398">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="399">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="400">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="401">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="402">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="403">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="404">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="405">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="406">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="407">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="408">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="409">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="410">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="411">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="412">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="413">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="414">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="415">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="416">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="417">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="418">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="419">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="420">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="421">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="422">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="423">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="424">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="425">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="426">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="427">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="428">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="429">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="430">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="431">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="432">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="433">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="434">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="435">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="436">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="437">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="438">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="439">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="440">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="441">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="442">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="443">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="444">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="445">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="446">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="447">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="448">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="449">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="450">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="451">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="452">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="453">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="454">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="455">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="456">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="457">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="458">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="459">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="460">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="461">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="462">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="463">
  <objectgroup draworder="index">
   <object id="1" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="464">
  <objectgroup draworder="index">
   <object id="1" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="465">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="466">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="467">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="468">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="469">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="470">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="471">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="472">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="473">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="474">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="475">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="476">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="477">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="478">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="479">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="480">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="481">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="482">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="483">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="484">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="485">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="486">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="487">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="488">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="489">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="490">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="491">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="492">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="493">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="494">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="495">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="496">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="497">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="498">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="499">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="500">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="501">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="502">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="503">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="504">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="505">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="506">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="507">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="508">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="509">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="510">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="511">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="512">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="513">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="514">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="515">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="516">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="517">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="518">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="519">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="520">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="521">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="522">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="523">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="524">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="525">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="526">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="527">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="528">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="529">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="530">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="531">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="532">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="533">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="534">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="535">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="536">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="537">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="538">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="539">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="540">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="541">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="542">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <wangsets>
  <wangset name="Kitchen tiles" type="corner" tile="0">
   <wangcolor name="Kitchen tiles" color="#e0483c" tile="-1" probability="1" />
   <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="3" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="4" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="5" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="6" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="7" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="8" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="9" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="10" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="11" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="12" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="13" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="14" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="15" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="16" wangid="0,1,0,0,0,1,0,1" />
  </wangset>
  <wangset name="Parquet" type="corner" tile="17">
   <wangcolor name="Parquet" color="#e0483c" tile="-1" probability="1" />
   <wangtile tileid="17" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="18" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="19" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="20" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="21" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="22" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="23" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="24" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="25" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="26" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="27" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="28" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="29" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="30" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="31" wangid="0,1,0,0,0,1,0,1" />
  </wangset>
  <wangset name="Dark boards" type="corner" tile="32">
   <wangcolor name="Dark boards" color="#e0483c" tile="-1" probability="1" />
   <wangtile tileid="32" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="33" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="34" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="35" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="36" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="37" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="38" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="39" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="40" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="41" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="42" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="43" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="44" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="45" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="46" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="47" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="48" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="49" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="50" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="51" wangid="0,1,0,0,0,1,0,1" />
  </wangset>
  <wangset name="Pale boards" type="corner" tile="52">
   <wangcolor name="Pale boards" color="#e0483c" tile="-1" probability="1" />
   <wangtile tileid="52" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="53" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="54" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="55" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="56" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="57" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="58" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="59" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="60" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="61" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="62" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="63" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="64" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="65" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="66" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="67" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="68" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="69" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="70" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="71" wangid="0,1,0,0,0,1,0,1" />
  </wangset>
  <wangset name="Gray boards" type="corner" tile="72">
   <wangcolor name="Gray boards" color="#e0483c" tile="-1" probability="1" />
   <wangtile tileid="72" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="73" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="74" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="75" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="76" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="77" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="78" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="79" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="80" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="81" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="82" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="83" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="84" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="85" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="86" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="87" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="88" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="89" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="90" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="91" wangid="0,1,0,0,0,1,0,1" />
  </wangset>
  <wangset name="Cobbles" type="corner" tile="92">
   <wangcolor name="Cobbles" color="#e0483c" tile="-1" probability="1" />
   <wangtile tileid="92" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="93" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="94" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="95" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="96" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="97" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="98" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="99" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="100" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="101" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="102" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="103" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="104" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="105" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="106" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="107" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="108" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="109" wangid="0,1,0,0,0,1,0,1" />
  </wangset>
  <wangset name="Brown cobbles" type="corner" tile="110">
   <wangcolor name="Brown cobbles" color="#e0483c" tile="-1" probability="1" />
   <wangtile tileid="110" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="111" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="112" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="113" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="114" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="115" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="116" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="117" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="118" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="119" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="120" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="121" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="122" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="123" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="124" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="125" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="126" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="127" wangid="0,1,0,0,0,1,0,1" />
  </wangset>
  <wangset name="Green rug" type="corner" tile="128">
   <wangcolor name="Green rug" color="#e0483c" tile="-1" probability="1" />
   <wangtile tileid="128" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="129" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="130" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="131" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="132" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="133" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="134" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="135" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="136" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="137" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="138" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="139" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="140" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="141" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="142" wangid="0,1,0,0,0,1,0,1" />
  </wangset>
  <wangset name="Sea paper" type="corner" tile="143">
   <wangcolor name="Face" color="#e0483c" tile="-1" probability="1" />
   <wangcolor name="Top" color="#3cb44b" tile="-1" probability="1" />
   <wangtile tileid="143" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="144" wangid="0,0,0,2,0,0,0,0" />
   <wangtile tileid="145" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="146" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="147" wangid="0,0,0,2,0,1,0,0" />
   <wangtile tileid="148" wangid="0,0,0,0,0,2,0,0" />
   <wangtile tileid="149" wangid="0,0,0,1,0,2,0,0" />
   <wangtile tileid="150" wangid="0,0,0,2,0,2,0,0" />
   <wangtile tileid="151" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="152" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="153" wangid="0,1,0,2,0,0,0,0" />
   <wangtile tileid="154" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="155" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="156" wangid="0,1,0,2,0,1,0,0" />
   <wangtile tileid="157" wangid="0,1,0,0,0,2,0,0" />
   <wangtile tileid="158" wangid="0,1,0,1,0,2,0,0" />
   <wangtile tileid="159" wangid="0,1,0,2,0,2,0,0" />
   <wangtile tileid="160" wangid="0,2,0,0,0,0,0,0" />
   <wangtile tileid="161" wangid="0,2,0,1,0,0,0,0" />
   <wangtile tileid="162" wangid="0,2,0,2,0,0,0,0" />
   <wangtile tileid="163" wangid="0,2,0,0,0,1,0,0" />
   <wangtile tileid="164" wangid="0,2,0,1,0,1,0,0" />
   <wangtile tileid="165" wangid="0,2,0,2,0,1,0,0" />
   <wangtile tileid="166" wangid="0,2,0,0,0,2,0,0" />
   <wangtile tileid="167" wangid="0,2,0,1,0,2,0,0" />
   <wangtile tileid="168" wangid="0,2,0,2,0,2,0,0" />
   <wangtile tileid="169" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="170" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="171" wangid="0,0,0,2,0,0,0,1" />
   <wangtile tileid="172" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="173" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="174" wangid="0,0,0,2,0,1,0,1" />
   <wangtile tileid="175" wangid="0,0,0,0,0,2,0,1" />
   <wangtile tileid="176" wangid="0,0,0,1,0,2,0,1" />
   <wangtile tileid="177" wangid="0,0,0,2,0,2,0,1" />
   <wangtile tileid="178" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="179" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="180" wangid="0,1,0,2,0,0,0,1" />
   <wangtile tileid="181" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="182" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="183" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="184" wangid="0,1,0,0,0,2,0,1" />
   <wangtile tileid="185" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="186" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="187" wangid="0,2,0,0,0,0,0,1" />
   <wangtile tileid="188" wangid="0,2,0,1,0,0,0,1" />
   <wangtile tileid="189" wangid="0,2,0,2,0,0,0,1" />
   <wangtile tileid="190" wangid="0,2,0,0,0,1,0,1" />
   <wangtile tileid="191" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="192" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="193" wangid="0,2,0,0,0,2,0,1" />
   <wangtile tileid="194" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="195" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="196" wangid="0,0,0,0,0,0,0,2" />
   <wangtile tileid="197" wangid="0,0,0,1,0,0,0,2" />
   <wangtile tileid="198" wangid="0,0,0,2,0,0,0,2" />
   <wangtile tileid="199" wangid="0,0,0,0,0,1,0,2" />
   <wangtile tileid="200" wangid="0,0,0,1,0,1,0,2" />
   <wangtile tileid="201" wangid="0,0,0,2,0,1,0,2" />
   <wangtile tileid="202" wangid="0,0,0,0,0,2,0,2" />
   <wangtile tileid="203" wangid="0,0,0,1,0,2,0,2" />
   <wangtile tileid="204" wangid="0,0,0,2,0,2,0,2" />
   <wangtile tileid="205" wangid="0,1,0,0,0,0,0,2" />
   <wangtile tileid="206" wangid="0,1,0,1,0,0,0,2" />
   <wangtile tileid="207" wangid="0,1,0,2,0,0,0,2" />
   <wangtile tileid="208" wangid="0,1,0,0,0,1,0,2" />
   <wangtile tileid="209" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="210" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="211" wangid="0,1,0,0,0,2,0,2" />
   <wangtile tileid="212" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="213" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="214" wangid="0,2,0,0,0,0,0,2" />
   <wangtile tileid="215" wangid="0,2,0,1,0,0,0,2" />
   <wangtile tileid="216" wangid="0,2,0,2,0,0,0,2" />
   <wangtile tileid="217" wangid="0,2,0,0,0,1,0,2" />
   <wangtile tileid="218" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="219" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="220" wangid="0,2,0,0,0,2,0,2" />
   <wangtile tileid="221" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="222" wangid="0,2,0,2,0,2,0,2" />
  </wangset>
  <wangset name="Rose paper" type="corner" tile="223">
   <wangcolor name="Face" color="#e0483c" tile="-1" probability="1" />
   <wangcolor name="Top" color="#3cb44b" tile="-1" probability="1" />
   <wangtile tileid="223" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="224" wangid="0,0,0,2,0,0,0,0" />
   <wangtile tileid="225" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="226" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="227" wangid="0,0,0,2,0,1,0,0" />
   <wangtile tileid="228" wangid="0,0,0,0,0,2,0,0" />
   <wangtile tileid="229" wangid="0,0,0,1,0,2,0,0" />
   <wangtile tileid="230" wangid="0,0,0,2,0,2,0,0" />
   <wangtile tileid="231" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="232" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="233" wangid="0,1,0,2,0,0,0,0" />
   <wangtile tileid="234" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="235" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="236" wangid="0,1,0,2,0,1,0,0" />
   <wangtile tileid="237" wangid="0,1,0,0,0,2,0,0" />
   <wangtile tileid="238" wangid="0,1,0,1,0,2,0,0" />
   <wangtile tileid="239" wangid="0,1,0,2,0,2,0,0" />
   <wangtile tileid="240" wangid="0,2,0,0,0,0,0,0" />
   <wangtile tileid="241" wangid="0,2,0,1,0,0,0,0" />
   <wangtile tileid="242" wangid="0,2,0,2,0,0,0,0" />
   <wangtile tileid="243" wangid="0,2,0,0,0,1,0,0" />
   <wangtile tileid="244" wangid="0,2,0,1,0,1,0,0" />
   <wangtile tileid="245" wangid="0,2,0,2,0,1,0,0" />
   <wangtile tileid="246" wangid="0,2,0,0,0,2,0,0" />
   <wangtile tileid="247" wangid="0,2,0,1,0,2,0,0" />
   <wangtile tileid="248" wangid="0,2,0,2,0,2,0,0" />
   <wangtile tileid="249" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="250" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="251" wangid="0,0,0,2,0,0,0,1" />
   <wangtile tileid="252" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="253" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="254" wangid="0,0,0,2,0,1,0,1" />
   <wangtile tileid="255" wangid="0,0,0,0,0,2,0,1" />
   <wangtile tileid="256" wangid="0,0,0,1,0,2,0,1" />
   <wangtile tileid="257" wangid="0,0,0,2,0,2,0,1" />
   <wangtile tileid="258" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="259" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="260" wangid="0,1,0,2,0,0,0,1" />
   <wangtile tileid="261" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="262" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="263" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="264" wangid="0,1,0,0,0,2,0,1" />
   <wangtile tileid="265" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="266" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="267" wangid="0,2,0,0,0,0,0,1" />
   <wangtile tileid="268" wangid="0,2,0,1,0,0,0,1" />
   <wangtile tileid="269" wangid="0,2,0,2,0,0,0,1" />
   <wangtile tileid="270" wangid="0,2,0,0,0,1,0,1" />
   <wangtile tileid="271" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="272" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="273" wangid="0,2,0,0,0,2,0,1" />
   <wangtile tileid="274" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="275" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="276" wangid="0,0,0,0,0,0,0,2" />
   <wangtile tileid="277" wangid="0,0,0,1,0,0,0,2" />
   <wangtile tileid="278" wangid="0,0,0,2,0,0,0,2" />
   <wangtile tileid="279" wangid="0,0,0,0,0,1,0,2" />
   <wangtile tileid="280" wangid="0,0,0,1,0,1,0,2" />
   <wangtile tileid="281" wangid="0,0,0,2,0,1,0,2" />
   <wangtile tileid="282" wangid="0,0,0,0,0,2,0,2" />
   <wangtile tileid="283" wangid="0,0,0,1,0,2,0,2" />
   <wangtile tileid="284" wangid="0,0,0,2,0,2,0,2" />
   <wangtile tileid="285" wangid="0,1,0,0,0,0,0,2" />
   <wangtile tileid="286" wangid="0,1,0,1,0,0,0,2" />
   <wangtile tileid="287" wangid="0,1,0,2,0,0,0,2" />
   <wangtile tileid="288" wangid="0,1,0,0,0,1,0,2" />
   <wangtile tileid="289" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="290" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="291" wangid="0,1,0,0,0,2,0,2" />
   <wangtile tileid="292" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="293" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="294" wangid="0,2,0,0,0,0,0,2" />
   <wangtile tileid="295" wangid="0,2,0,1,0,0,0,2" />
   <wangtile tileid="296" wangid="0,2,0,2,0,0,0,2" />
   <wangtile tileid="297" wangid="0,2,0,0,0,1,0,2" />
   <wangtile tileid="298" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="299" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="300" wangid="0,2,0,0,0,2,0,2" />
   <wangtile tileid="301" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="302" wangid="0,2,0,2,0,2,0,2" />
  </wangset>
  <wangset name="Striped paper" type="corner" tile="303">
   <wangcolor name="Face" color="#e0483c" tile="-1" probability="1" />
   <wangcolor name="Top" color="#3cb44b" tile="-1" probability="1" />
   <wangtile tileid="303" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="304" wangid="0,0,0,2,0,0,0,0" />
   <wangtile tileid="305" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="306" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="307" wangid="0,0,0,2,0,1,0,0" />
   <wangtile tileid="308" wangid="0,0,0,0,0,2,0,0" />
   <wangtile tileid="309" wangid="0,0,0,1,0,2,0,0" />
   <wangtile tileid="310" wangid="0,0,0,2,0,2,0,0" />
   <wangtile tileid="311" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="312" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="313" wangid="0,1,0,2,0,0,0,0" />
   <wangtile tileid="314" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="315" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="316" wangid="0,1,0,2,0,1,0,0" />
   <wangtile tileid="317" wangid="0,1,0,0,0,2,0,0" />
   <wangtile tileid="318" wangid="0,1,0,1,0,2,0,0" />
   <wangtile tileid="319" wangid="0,1,0,2,0,2,0,0" />
   <wangtile tileid="320" wangid="0,2,0,0,0,0,0,0" />
   <wangtile tileid="321" wangid="0,2,0,1,0,0,0,0" />
   <wangtile tileid="322" wangid="0,2,0,2,0,0,0,0" />
   <wangtile tileid="323" wangid="0,2,0,0,0,1,0,0" />
   <wangtile tileid="324" wangid="0,2,0,1,0,1,0,0" />
   <wangtile tileid="325" wangid="0,2,0,2,0,1,0,0" />
   <wangtile tileid="326" wangid="0,2,0,0,0,2,0,0" />
   <wangtile tileid="327" wangid="0,2,0,1,0,2,0,0" />
   <wangtile tileid="328" wangid="0,2,0,2,0,2,0,0" />
   <wangtile tileid="329" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="330" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="331" wangid="0,0,0,2,0,0,0,1" />
   <wangtile tileid="332" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="333" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="334" wangid="0,0,0,2,0,1,0,1" />
   <wangtile tileid="335" wangid="0,0,0,0,0,2,0,1" />
   <wangtile tileid="336" wangid="0,0,0,1,0,2,0,1" />
   <wangtile tileid="337" wangid="0,0,0,2,0,2,0,1" />
   <wangtile tileid="338" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="339" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="340" wangid="0,1,0,2,0,0,0,1" />
   <wangtile tileid="341" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="342" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="343" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="344" wangid="0,1,0,0,0,2,0,1" />
   <wangtile tileid="345" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="346" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="347" wangid="0,2,0,0,0,0,0,1" />
   <wangtile tileid="348" wangid="0,2,0,1,0,0,0,1" />
   <wangtile tileid="349" wangid="0,2,0,2,0,0,0,1" />
   <wangtile tileid="350" wangid="0,2,0,0,0,1,0,1" />
   <wangtile tileid="351" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="352" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="353" wangid="0,2,0,0,0,2,0,1" />
   <wangtile tileid="354" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="355" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="356" wangid="0,0,0,0,0,0,0,2" />
   <wangtile tileid="357" wangid="0,0,0,1,0,0,0,2" />
   <wangtile tileid="358" wangid="0,0,0,2,0,0,0,2" />
   <wangtile tileid="359" wangid="0,0,0,0,0,1,0,2" />
   <wangtile tileid="360" wangid="0,0,0,1,0,1,0,2" />
   <wangtile tileid="361" wangid="0,0,0,2,0,1,0,2" />
   <wangtile tileid="362" wangid="0,0,0,0,0,2,0,2" />
   <wangtile tileid="363" wangid="0,0,0,1,0,2,0,2" />
   <wangtile tileid="364" wangid="0,0,0,2,0,2,0,2" />
   <wangtile tileid="365" wangid="0,1,0,0,0,0,0,2" />
   <wangtile tileid="366" wangid="0,1,0,1,0,0,0,2" />
   <wangtile tileid="367" wangid="0,1,0,2,0,0,0,2" />
   <wangtile tileid="368" wangid="0,1,0,0,0,1,0,2" />
   <wangtile tileid="369" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="370" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="371" wangid="0,1,0,0,0,2,0,2" />
   <wangtile tileid="372" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="373" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="374" wangid="0,2,0,0,0,0,0,2" />
   <wangtile tileid="375" wangid="0,2,0,1,0,0,0,2" />
   <wangtile tileid="376" wangid="0,2,0,2,0,0,0,2" />
   <wangtile tileid="377" wangid="0,2,0,0,0,1,0,2" />
   <wangtile tileid="378" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="379" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="380" wangid="0,2,0,0,0,2,0,2" />
   <wangtile tileid="381" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="382" wangid="0,2,0,2,0,2,0,2" />
  </wangset>
  <wangset name="Timber wall" type="corner" tile="383">
   <wangcolor name="Face" color="#e0483c" tile="-1" probability="1" />
   <wangcolor name="Top" color="#3cb44b" tile="-1" probability="1" />
   <wangtile tileid="383" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="384" wangid="0,0,0,2,0,0,0,0" />
   <wangtile tileid="385" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="386" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="387" wangid="0,0,0,2,0,1,0,0" />
   <wangtile tileid="388" wangid="0,0,0,0,0,2,0,0" />
   <wangtile tileid="389" wangid="0,0,0,1,0,2,0,0" />
   <wangtile tileid="390" wangid="0,0,0,2,0,2,0,0" />
   <wangtile tileid="391" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="392" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="393" wangid="0,1,0,2,0,0,0,0" />
   <wangtile tileid="394" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="395" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="396" wangid="0,1,0,2,0,1,0,0" />
   <wangtile tileid="397" wangid="0,1,0,0,0,2,0,0" />
   <wangtile tileid="398" wangid="0,1,0,1,0,2,0,0" />
   <wangtile tileid="399" wangid="0,1,0,2,0,2,0,0" />
   <wangtile tileid="400" wangid="0,2,0,0,0,0,0,0" />
   <wangtile tileid="401" wangid="0,2,0,1,0,0,0,0" />
   <wangtile tileid="402" wangid="0,2,0,2,0,0,0,0" />
   <wangtile tileid="403" wangid="0,2,0,0,0,1,0,0" />
   <wangtile tileid="404" wangid="0,2,0,1,0,1,0,0" />
   <wangtile tileid="405" wangid="0,2,0,2,0,1,0,0" />
   <wangtile tileid="406" wangid="0,2,0,0,0,2,0,0" />
   <wangtile tileid="407" wangid="0,2,0,1,0,2,0,0" />
   <wangtile tileid="408" wangid="0,2,0,2,0,2,0,0" />
   <wangtile tileid="409" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="410" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="411" wangid="0,0,0,2,0,0,0,1" />
   <wangtile tileid="412" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="413" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="414" wangid="0,0,0,2,0,1,0,1" />
   <wangtile tileid="415" wangid="0,0,0,0,0,2,0,1" />
   <wangtile tileid="416" wangid="0,0,0,1,0,2,0,1" />
   <wangtile tileid="417" wangid="0,0,0,2,0,2,0,1" />
   <wangtile tileid="418" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="419" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="420" wangid="0,1,0,2,0,0,0,1" />
   <wangtile tileid="421" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="422" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="423" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="424" wangid="0,1,0,0,0,2,0,1" />
   <wangtile tileid="425" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="426" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="427" wangid="0,2,0,0,0,0,0,1" />
   <wangtile tileid="428" wangid="0,2,0,1,0,0,0,1" />
   <wangtile tileid="429" wangid="0,2,0,2,0,0,0,1" />
   <wangtile tileid="430" wangid="0,2,0,0,0,1,0,1" />
   <wangtile tileid="431" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="432" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="433" wangid="0,2,0,0,0,2,0,1" />
   <wangtile tileid="434" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="435" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="436" wangid="0,0,0,0,0,0,0,2" />
   <wangtile tileid="437" wangid="0,0,0,1,0,0,0,2" />
   <wangtile tileid="438" wangid="0,0,0,2,0,0,0,2" />
   <wangtile tileid="439" wangid="0,0,0,0,0,1,0,2" />
   <wangtile tileid="440" wangid="0,0,0,1,0,1,0,2" />
   <wangtile tileid="441" wangid="0,0,0,2,0,1,0,2" />
   <wangtile tileid="442" wangid="0,0,0,0,0,2,0,2" />
   <wangtile tileid="443" wangid="0,0,0,1,0,2,0,2" />
   <wangtile tileid="444" wangid="0,0,0,2,0,2,0,2" />
   <wangtile tileid="445" wangid="0,1,0,0,0,0,0,2" />
   <wangtile tileid="446" wangid="0,1,0,1,0,0,0,2" />
   <wangtile tileid="447" wangid="0,1,0,2,0,0,0,2" />
   <wangtile tileid="448" wangid="0,1,0,0,0,1,0,2" />
   <wangtile tileid="449" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="450" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="451" wangid="0,1,0,0,0,2,0,2" />
   <wangtile tileid="452" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="453" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="454" wangid="0,2,0,0,0,0,0,2" />
   <wangtile tileid="455" wangid="0,2,0,1,0,0,0,2" />
   <wangtile tileid="456" wangid="0,2,0,2,0,0,0,2" />
   <wangtile tileid="457" wangid="0,2,0,0,0,1,0,2" />
   <wangtile tileid="458" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="459" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="460" wangid="0,2,0,0,0,2,0,2" />
   <wangtile tileid="461" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="462" wangid="0,2,0,2,0,2,0,2" />
  </wangset>
  <wangset name="Brick wall" type="corner" tile="463">
   <wangcolor name="Face" color="#e0483c" tile="-1" probability="1" />
   <wangcolor name="Top" color="#3cb44b" tile="-1" probability="1" />
   <wangtile tileid="463" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="464" wangid="0,0,0,2,0,0,0,0" />
   <wangtile tileid="465" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="466" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="467" wangid="0,0,0,2,0,1,0,0" />
   <wangtile tileid="468" wangid="0,0,0,0,0,2,0,0" />
   <wangtile tileid="469" wangid="0,0,0,1,0,2,0,0" />
   <wangtile tileid="470" wangid="0,0,0,2,0,2,0,0" />
   <wangtile tileid="471" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="472" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="473" wangid="0,1,0,2,0,0,0,0" />
   <wangtile tileid="474" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="475" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="476" wangid="0,1,0,2,0,1,0,0" />
   <wangtile tileid="477" wangid="0,1,0,0,0,2,0,0" />
   <wangtile tileid="478" wangid="0,1,0,1,0,2,0,0" />
   <wangtile tileid="479" wangid="0,1,0,2,0,2,0,0" />
   <wangtile tileid="480" wangid="0,2,0,0,0,0,0,0" />
   <wangtile tileid="481" wangid="0,2,0,1,0,0,0,0" />
   <wangtile tileid="482" wangid="0,2,0,2,0,0,0,0" />
   <wangtile tileid="483" wangid="0,2,0,0,0,1,0,0" />
   <wangtile tileid="484" wangid="0,2,0,1,0,1,0,0" />
   <wangtile tileid="485" wangid="0,2,0,2,0,1,0,0" />
   <wangtile tileid="486" wangid="0,2,0,0,0,2,0,0" />
   <wangtile tileid="487" wangid="0,2,0,1,0,2,0,0" />
   <wangtile tileid="488" wangid="0,2,0,2,0,2,0,0" />
   <wangtile tileid="489" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="490" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="491" wangid="0,0,0,2,0,0,0,1" />
   <wangtile tileid="492" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="493" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="494" wangid="0,0,0,2,0,1,0,1" />
   <wangtile tileid="495" wangid="0,0,0,0,0,2,0,1" />
   <wangtile tileid="496" wangid="0,0,0,1,0,2,0,1" />
   <wangtile tileid="497" wangid="0,0,0,2,0,2,0,1" />
   <wangtile tileid="498" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="499" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="500" wangid="0,1,0,2,0,0,0,1" />
   <wangtile tileid="501" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="502" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="503" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="504" wangid="0,1,0,0,0,2,0,1" />
   <wangtile tileid="505" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="506" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="507" wangid="0,2,0,0,0,0,0,1" />
   <wangtile tileid="508" wangid="0,2,0,1,0,0,0,1" />
   <wangtile tileid="509" wangid="0,2,0,2,0,0,0,1" />
   <wangtile tileid="510" wangid="0,2,0,0,0,1,0,1" />
   <wangtile tileid="511" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="512" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="513" wangid="0,2,0,0,0,2,0,1" />
   <wangtile tileid="514" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="515" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="516" wangid="0,0,0,0,0,0,0,2" />
   <wangtile tileid="517" wangid="0,0,0,1,0,0,0,2" />
   <wangtile tileid="518" wangid="0,0,0,2,0,0,0,2" />
   <wangtile tileid="519" wangid="0,0,0,0,0,1,0,2" />
   <wangtile tileid="520" wangid="0,0,0,1,0,1,0,2" />
   <wangtile tileid="521" wangid="0,0,0,2,0,1,0,2" />
   <wangtile tileid="522" wangid="0,0,0,0,0,2,0,2" />
   <wangtile tileid="523" wangid="0,0,0,1,0,2,0,2" />
   <wangtile tileid="524" wangid="0,0,0,2,0,2,0,2" />
   <wangtile tileid="525" wangid="0,1,0,0,0,0,0,2" />
   <wangtile tileid="526" wangid="0,1,0,1,0,0,0,2" />
   <wangtile tileid="527" wangid="0,1,0,2,0,0,0,2" />
   <wangtile tileid="528" wangid="0,1,0,0,0,1,0,2" />
   <wangtile tileid="529" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="530" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="531" wangid="0,1,0,0,0,2,0,2" />
   <wangtile tileid="532" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="533" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="534" wangid="0,2,0,0,0,0,0,2" />
   <wangtile tileid="535" wangid="0,2,0,1,0,0,0,2" />
   <wangtile tileid="536" wangid="0,2,0,2,0,0,0,2" />
   <wangtile tileid="537" wangid="0,2,0,0,0,1,0,2" />
   <wangtile tileid="538" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="539" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="540" wangid="0,2,0,0,0,2,0,2" />
   <wangtile tileid="541" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="542" wangid="0,2,0,2,0,2,0,2" />
  </wangset>
 </wangsets>
</tileset>
